/** The key's small letter. On a keyboard with another alphabet, it is the Latin one on that key. */
export function latinKey({ key, code }: KeyboardEvent): string {
  const isOtherAlphabet = /^(?!\p{Script=Latin})\p{Letter}$/u.test(key);
  return (isOtherAlphabet ? code.replace(/^Key/, "") : key).toLowerCase();
}
