fn main() -> std::process::ExitCode {
    rhaimud::main()
}
