mod launcher;

fn main() -> std::process::ExitCode {
    launcher::run()
}
