//! Ridge regression, by the normal equations.

/// The sums from which a least-squares fit is solved.
#[derive(Clone)]
pub struct Regression {
    /// A row for each input: its products with every input, then with the target.
    rows: Vec<Vec<f64>>,
}

impl Regression {
    /// How hard each weight is pulled to zero, relative to its input's variance.
    const RIDGE: f64 = 0.002;

    pub fn new(inputs: usize) -> Self {
        Self {
            rows: vec![vec![0.0; inputs + 1]; inputs],
        }
    }

    pub fn add(&mut self, inputs: &[f32], target: f32, weight: f32) {
        for (row, &input) in self.rows.iter_mut().zip(inputs) {
            let scale = f64::from(weight * input);
            for (sum, &other) in row.iter_mut().zip(inputs) {
                *sum += scale * f64::from(other);
            }
            row[inputs.len()] += scale * f64::from(target);
        }
    }

    /// Adds the samples of `other`, each counted `weight` times.
    pub fn add_all(&mut self, other: &Self, weight: f64) {
        let terms = other.rows.iter().flatten();
        for (sum, term) in self.rows.iter_mut().flatten().zip(terms) {
            *sum += weight * term;
        }
    }

    /// The best weights when only the first `used` inputs may have any.
    pub fn solve(&self, used: usize) -> Vec<f32> {
        let target = self.rows.len();
        let mut rows = self.rows[..used].to_vec();
        for (index, row) in rows.iter_mut().enumerate() {
            row[index] = row[index] * (1.0 + Self::RIDGE) + 1.0;
        }
        // The matrix is positive definite, so elimination needs no pivoting.
        for index in 0..used {
            let pivot = rows[index].clone();
            for other in (0..used).filter(|&other| other != index) {
                let factor = rows[other][index] / pivot[index];
                for (entry, above) in rows[other].iter_mut().zip(&pivot) {
                    *entry -= factor * above;
                }
            }
        }
        rows.iter()
            .enumerate()
            .map(|(index, row)| (row[target] / row[index]) as f32)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Rng;

    #[test]
    fn recovers_the_weights_of_a_linear_target() {
        let mut regression = Regression::new(2);
        let mut rng = Rng::new(0);
        for _ in 0..1000 {
            let x = rng.below(21) as f32 - 10.0;
            let y = rng.below(21) as f32 - 10.0;
            regression.add(&[x, y], 3.0 * x - 2.0 * y, 1.0);
        }
        let weights = regression.solve(2);
        assert!(
            (weights[0] - 3.0).abs() < 0.02 && (weights[1] + 2.0).abs() < 0.02,
            "{weights:?}"
        );
    }
}
