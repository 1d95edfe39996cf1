/// Declares regular expressions that ignore case and white space. `{NAME}` in one stands for that constant's text.
///
/// The calling crate must depend on `regex`.
#[macro_export]
macro_rules! patterns {
    ($($(#[$meta:meta])* $name:ident = $pattern:literal;)*) => {$(
        $(#[$meta])*
        static $name: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
            regex::Regex::new(&format!("(?ix){}", format_args!($pattern))).expect("a valid pattern")
        });
    )*};
}
