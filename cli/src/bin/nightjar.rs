fn main() -> std::process::ExitCode {
    nightjar::main()
}
