// One connection. Each line names a workload, or is `play`.

inherit "/player";

protected fn logon() {
    input_to(line);
}

private fn line(text) {
    if text == "play" {
        return enter();
    }
    input_to(line);
    write(call_other("/bench", "run", text));
}
