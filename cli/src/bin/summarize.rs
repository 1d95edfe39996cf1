fn main() -> std::process::ExitCode {
    nightjar::programs::summarize()
}
