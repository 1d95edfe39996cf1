fn main() -> std::process::ExitCode {
    nightjar::programs::api::run()
}
