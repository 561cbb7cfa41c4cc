// The benchmark's game has no login: each connection names workloads.

protected fn connect(address) {
    clone("/secure/user")
}
