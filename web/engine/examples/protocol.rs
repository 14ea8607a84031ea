//! Prints the page's TypeScript types.

fn main() {
    print!("{}", evil_battleship_web::typescript::protocol());
}
