//! Vectors at a byte a dimension. The error in a cosine is about a fortieth of the spread between unrelated texts.

#[derive(Debug)]
pub(crate) struct Compact {
    values: Box<[i8]>,
    scale: f32,
}

impl Compact {
    pub(crate) fn new(vector: &[f32]) -> Self {
        let scale = vector.iter().fold(f32::MIN_POSITIVE, |most, value| most.max(value.abs())) / f32::from(i8::MAX);
        let steps = scale.recip();
        // Adding a half and truncating rounds, and unlike `round` it is vectorised on every processor.
        Self { values: vector.iter().map(|value| (value * steps + 0.5f32.copysign(*value)) as i8).collect(), scale }
    }

    /// The cosine, given unit vectors. Whole numbers can be summed in any order, so the compiler vectorises this.
    pub(crate) fn dot(&self, other: &Self) -> f32 {
        let sum: i32 = self.values.iter().zip(&other.values).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum();
        sum as f32 * self.scale * other.scale
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + self.values.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compact_dot_product_is_close_to_the_exact_one() {
        let wave = |rate: f32| (0..384).map(|n| (n as f32 * rate).sin() / 192f32.sqrt()).collect::<Vec<_>>();
        let (a, b) = (wave(0.7), wave(0.703));
        let exact: f32 = a.iter().zip(&b).map(|(a, b)| a * b).sum();
        assert!((Compact::new(&a).dot(&Compact::new(&b)) - exact).abs() < 0.001);
        assert_eq!(Compact::new(&[0.0; 384]).dot(&Compact::new(&a)), 0.0);
    }
}
