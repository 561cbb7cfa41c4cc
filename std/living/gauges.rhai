// Reads a living's vitals for those who show them, such as `vitals` and Char.Vitals.

/// A vital as `[now, most]`; for food, drink and alcohol a percentage. The standard ones are read by their own
/// functions, which a body or a shadow may have replaced.
protected fn read_gauge(who, vital) {
    switch vital {
        "hp" => [who.query_hp(), who.query_max_hp()],
        "mana" => [who.query_mana(), who.query_max_mana()],
        "fatigue" => [who.query_fatigue(), who.query_max_fatigue()],
        "food" => [who.query_stuffed(), 100],
        "drink" => [who.query_soaked(), 100],
        "alcohol" => [who.query_intoxicated(), 100],
        _ => [who.query_vital(vital), who.query_max_vital(vital)],
    }
}
