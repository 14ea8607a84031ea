//! The native half of `npm run bench`: answers each line of standard input as a request, and
//! prints the milliseconds that it took, then the reply.

use std::io::{self, Write};
use std::time::Instant;

fn main() -> io::Result<()> {
    for request in io::stdin().lines() {
        let (request, start) = (request?, Instant::now());
        let reply = evil_battleship_web::reply_to(request.as_bytes());
        writeln!(io::stdout(), "{} {reply}", start.elapsed().as_secs_f64() * 1e3)?;
    }
    Ok(())
}
