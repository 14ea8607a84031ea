//! Whether some counts stray from what was expected, and how far to go along with them.
//!
//! Several forecasters have predicted each count from those before it. One never departs from what
//! was expected. The others start from there too, and are ever quicker to follow what they see
//! (Dirichlet priors). Each has a say in proportion to how well it has predicted.

/// For each forecaster but the first, how many observations it takes to move it halfway.
const STUBBORNNESS: [f64; 5] = [0.5, 2.0, 8.0, 32.0, 128.0];
/// Their say together before anything is seen, against 1 for the first.
const CREDENCE: f64 = 0.03;

/// How often one class of outcome came up.
#[derive(Debug, Clone, Copy, Default)]
pub struct Count {
    pub seen: f64,
    /// Within a set of classes, these add up to what was seen.
    pub expected: f64,
}

#[derive(Debug)]
pub struct Skew {
    /// The logarithm of how much better the forecasters did together than the first alone.
    pub position: f64,
    says: [f64; STUBBORNNESS.len()],
}

impl Skew {
    /// The skew of some sets of counts, each of which has so many classes.
    pub fn of(counts: &[Count], classes: usize) -> Self {
        let scores = STUBBORNNESS.map(|stubbornness| {
            let gains: f64 = counts.chunks(classes).map(|set| gain(set, stubbornness)).sum();
            gains + libm::log(CREDENCE / STUBBORNNESS.len() as f64)
        });
        let best = scores.into_iter().fold(0.0, f64::max);
        let says = scores.map(|score| libm::exp(score - best));
        let all = libm::exp(-best) + says.iter().sum::<f64>();
        Self { position: best + libm::log(all / (1.0 + CREDENCE)), says: says.map(|say| say / all) }
    }

    /// The chance that there is a skew at all.
    pub fn trust(&self) -> f64 {
        self.says.iter().sum()
    }

    /// For each class of one set, how many times likelier than expected it now seems. None is zero.
    pub fn factors(&self, set: &[Count]) -> impl Iterator<Item = f64> {
        let seen: f64 = set.iter().map(|count| count.seen).sum();
        set.iter().map(move |count| {
            let scaled = if count.seen > 0.0 { count.seen * seen / count.expected } else { 0.0 };
            let forecasts = STUBBORNNESS.iter().map(|start| (scaled + start) / (seen + start));
            let followed: f64 = forecasts.zip(self.says).map(|(it, say)| it * say).sum();
            (1.0 - self.trust()).max(0.0) + followed
        })
    }
}

/// The logarithm of how much better one forecaster predicted a set than the first did.
fn gain(set: &[Count], stubbornness: f64) -> f64 {
    let seen: f64 = set.iter().map(|count| count.seen).sum();
    let rising = |from: f64, steps: f64| libm::lgamma(from + steps) - libm::lgamma(from);
    let classes = set.iter().filter(|count| count.seen > 0.0).map(|count| {
        let share = count.expected / seen;
        rising(stubbornness * share, count.seen) - count.seen * libm::log(share)
    });
    classes.sum::<f64>() - rising(stubbornness, seen)
}
