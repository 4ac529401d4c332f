//! What tests share. A statistical sample passes within five standard errors of the exact value.

mod map;

pub use map::assert_sound;

use crate::base::rng::Key;

/// The number of samples that a statistical test draws.
pub const SAMPLES: u32 = 100_000;

/// [`SAMPLES`] fixed keys.
pub fn keys(name: &str) -> impl Iterator<Item = Key> + use<> {
    let root = Key::new(&name.into());
    (0..SAMPLES).map(move |index| root.index(index))
}

/// Checks the mean of `samples`, each of which has the standard deviation `sd`.
#[track_caller]
pub fn assert_mean(name: &str, samples: impl IntoIterator<Item = f64>, exact: f64, sd: f64) {
    let (n, sum) = samples.into_iter().fold((0.0, 0.0), |(n, sum), sample| (n + 1.0, sum + sample));
    assert!(n >= f64::from(SAMPLES), "{name}: only {n} samples");
    let mean = sum / n;
    assert!(
        (mean - exact).abs() <= 5.0 * sd / f64::sqrt(n),
        "{name}: got {mean}, expected {exact}"
    );
}

/// Checks how often `samples` are true.
#[track_caller]
pub fn assert_chance(name: &str, samples: impl IntoIterator<Item = bool>, exact: f64) {
    assert_mean(name, samples.into_iter().map(f64::from), exact, f64::sqrt(exact * (1.0 - exact)));
}

/// Checks the share of each outcome among `samples`.
#[track_caller]
pub fn assert_shares<T: PartialEq + std::fmt::Debug>(
    name: &str,
    samples: impl IntoIterator<Item = T>,
    exact: &[(T, f64)],
) {
    let samples: Vec<T> = samples.into_iter().collect();
    for (outcome, share) in exact {
        assert_chance(
            &format!("{name} {outcome:?}"),
            samples.iter().map(|sample| sample == outcome),
            *share,
        );
    }
}
