// Finds what a customer's phrase asks for among the lines of a shop's list.
//
// A line is #{ name, price, words, path, things }. `words` is a row for `match_list`, `path` the file of a
// ware that is in stock, and `things` what lies in the store under that name and price.

/// The row for `match_list` of a thing that is listed as `name`.
fn words_for(thing, name) {
    let own = bystander(|| {
        let units = thing.num_heap() ?? 1;
        let words = #{
            names: thing.query_names(), pnames: thing.query_pnames(), adjs: thing.query_adjs(),
            shorts: [thing.describe_units(1)], pshorts: [thing.plural_short()],
        };
        // A heap is listed whole among the wares, but by the unit in the store.
        words[if units > 1 && name !in words.shorts { "pshorts" } else { "shorts" }].push(name);
        words.filter(|key, list| type_of(list) == "array") + #{ units: max(units, 1).to_int() }
    });
    own ?? #{ shorts: [name], units: 1 }
}

/// What the phrase asks for as `#{ count, things, path, units }`, or `()` if none of it is in stock. `count` is `()`
/// for a bare plural, and `units` is the size of a new one.
fn order_for(phrase, lines) {
    let order = match_list(phrase, lines.map(|line| line.words)) ?? by_number(phrase, lines);
    let fitting = (order?.rows ?? []).map(|row| lines[row]).filter(|line| line.path != () || !line.things.is_empty());
    if fitting.is_empty() {
        return ();
    }
    // One order is for one kind of thing, though the store may have it at several prices.
    let alike = fitting.filter(|line| line.name == fitting[0].name);
    let ware = alike.find(|line| line.path != ());
    #{ count: order.count, things: alike.reduce(|all, line| all + line.things, []), path: ware?.path, units: ware?.words?.units ?? 1 }
}

/// What "3", "#3" or "2 #3" asks for as `#{ row, lots }`, or `()`. The row counts from 0, and is below `rows`.
fn numbered(phrase, rows) {
    let words = phrase.split("*").join(" ").split();
    let last = words.pop() ?? "";
    let is_marked = last.starts_with("#");
    let number = whole_number(if is_marked { last.sub_string(1) } else { last });
    let lots = if words.is_empty() { 1 } else if words.len() == 1 && is_marked { whole_number(words[0]) };
    if number != () && lots != () && number <= rows { #{ row: number - 1, lots: lots } }
}

/// Divides an order into `#{ portions, rest }`: what the store has of it, and the units that must be new.
fn from_store(order) {
    let portions = [];
    let rest = order.count;
    for thing in order.things {
        let units = min(thing.num_heap() ?? 1, rest ?? thing.num_heap() ?? 1);
        if units > 0 {
            portions.push([thing, units]);
            rest = if rest != () { rest - units };
        }
    }
    #{ portions: portions, rest: if order.path == () { 0 } else { rest ?? if portions.is_empty() { order.units } else { 0 } } }
}

// A ware that is a heap is listed whole, and so one of it is the whole.
private fn by_number(phrase, lines) {
    let wish = numbered(phrase, lines.len());
    if wish != () {
        let line = lines[wish.row];
        #{ rows: [wish.row], count: wish.lots * if line.path == () { 1 } else { line.words.units } }
    }
}

private fn whole_number(word) {
    let number = if word.len() <= 6 { sscanf(word, "%d").get(0) };
    if `${number}` == word && number > 0 { number }
}
