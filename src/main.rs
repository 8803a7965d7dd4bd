/// The system allocator took a fifth of the time of a page that reads the database.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    sudoku_saga::run()
}
