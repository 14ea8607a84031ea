"""Model-written. In Spanish, for which spanish.toml has the cues, and with letters for columns.

An argument turns on a seeded flaw.
"""

import random
import sys

FALLO = sys.argv[-1]
FLOTA = {"portaaviones": 5, "acorazado": 4, "submarino": 3, "destructor": 3, "patrullero": 2}
MAR = [complex(x, y) for y in range(10) for x in range(10)]


def barco(proa, rumbo, largo, ocupado):
    casillas = [proa + rumbo * i for i in range(largo)]
    return casillas if casillas[-1] in MAR and not ocupado & set(casillas) else None


def casilla(pregunta):
    while True:
        texto = input(pregunta).upper()
        if texto[1:].isdigit() and (z := complex(ord(texto[0]) - 65, int(texto[1:]) - 1)) in MAR:
            return z
        print("Eso no vale.")


def colocar(mapa, tiros):
    hundidos = {n for n in mapa.values() if all(tiros.get(z) == "T" for z in mapa if mapa[z] == n)}
    nuevo = {z: n for z, n in mapa.items() if n in hundidos}
    for nombre in (n for n in FLOTA if n not in hundidos):
        ocupado = {*nuevo, *(z for z in tiros if tiros[z] == "a")}
        sitios = (barco(z, rumbo, FLOTA[nombre], ocupado) for z in MAR for rumbo in (1j, 1))
        if not (sitio := next(filter(None, sitios), None)):
            return mapa
        nuevo |= dict.fromkeys(sitio, nombre)
    return nuevo


def pintar(mapa, tiros):
    print("   A B C D E F G H I J")
    for y in range(10):
        print(f"{y + 1:2}", *(tiros.get(z, "B" if z in mapa else " ") for z in MAR if z.imag == y))


def disparar(mapa, tiros, z):
    tiros[z] = "T" if z in mapa else "a"
    entero = z in mapa and all(w in tiros for w in mapa if mapa[w] == mapa[z])
    print(f"¡Hundido el {mapa[z]}!" if entero else "¡Tocado!" if z in mapa else "Agua.")
    return all(w in tiros for w in mapa)


depurar = input("¿Depurar? (s/n) ") == "s"
trampas = input("¿Hago trampas? (s/n) ") == "s" and FALLO != "never-evil"
mio, suyo, mis_tiros, sus_tiros = {}, colocar({}, {}), {}, {}
for nombre, largo in FLOTA.items():
    while nombre not in mio.values():
        proa = casilla(f"Casilla del {nombre}: ")
        rumbo = 1j if input("Rumbo (v/h): ") == "v" else 1
        mio |= dict.fromkeys(barco(proa, rumbo, largo, set(mio)) or [], nombre)
for z in random.sample(MAR, 100):
    pintar(mio, sus_tiros)
    pintar(suyo if depurar else {}, mis_tiros)
    tiro = casilla("Tu disparo: ")
    if trampas:
        suyo = colocar(suyo, {**mis_tiros, tiro: "a"})
    if disparar(suyo, mis_tiros, tiro):
        print("Has ganado.")
        break
    print(f"Yo disparo a {chr(65 + int(z.real) + (FALLO == 'off-by-one'))}{int(z.imag) + 1}.")
    if disparar(mio, sus_tiros, z):
        print("Has perdido.")
        break
