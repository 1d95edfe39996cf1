fn main() -> std::process::ExitCode {
    nightjar::programs::workers::agent()
}
