fn main() -> std::process::ExitCode {
    sudoku_saga::run()
}
