//! Random programs of plain Rhai, from a grammar. They keep clear of the differences that the manual lists.

/// Each `<name>` stands for one of that rule's lines. The first line of a rule ends it when it is deep.
const GRAMMAR: &str = r#"
int:
    <i>
    <i>
    <digit>
    <edge>
    (<int> <arithmetic> <int>)
    (<int> <arithmetic> <digit>)
    (<int> % 5 + <int> / 3)
    (-<i>)
    <text>.len()
    <list>.len()
    <l>.len
    <l>[<index>]
    grid[<index>][<index>]
    (table[<key>] ?? <int>)
    (table.k1 ?? table?.zz?.k2 ?? <int>)
    <list>.index_of(<int>)
    <text>.index_of(<text>)
    min(<int>, <int>)
    <i>.max(<int>)
    abs(<int> % 9)
    (<l>.pop() ?? <int>)
    (if <truth> { <int> } else if <truth> { <int> } else { <int> })
    (switch <int> { 0 => <int>, 1 | 2 if <truth> => <int>, 2 => <int>, 3..6 if <truth> => <int>, 4..=9 => <int>, _ => <int> })
    (switch <any> { "a" => 1, [1, 2] => 2, () => 3, 1.5 => 4, 'a' => 5, true => 6, #{ k1: 1 } => 7, 1 => 8, _ => 9 })
    (<i> + { <i> = <int>; <int> })
    ({ let a = <int>; let b = a + <int>; a - b })
    (for i in <list> { if i > <int> { break i; } } ?? -1)
    (loop { break <int> })
    twice(<int>)
    find_first(<list>, <int>)
    fib(<digit> % 6)
    <list>.reduce(|sum, item| sum + item % 7, <int>)
    (|item| item + <i>).call(<int>)
    Fn("twice").curry(<int>).call()
    (<real> % 100.0).to_int()
real:
    x
    0.1
    2.5
    (<real> + <real>)
    (<real> * <digit>)
    (<int> % 9 / 4.0)
    (-x)
truth:
    p
    true
    false
    (<int> <comparison> <int>)
    (<real> <comparison> <real>)
    (<real> <comparison> <digit>)
    (<text> <comparison> <text>)
    (<any> == <any>)
    (<any> != <any>)
    (<any> == ())
    (<truth> && <truth>)
    (<truth> || <truth> || <truth>)
    (!<truth>)
    (<truth> ^ <truth>)
    (<int> in <list>)
    (<int> !in 1..5)
    (<key> in table)
    (<text> in <text>)
    [<any>, <any>].contains(<any>)
    <text>.starts_with(<text>)
    <text>.is_empty()
    <list>.some(|item| item == <i>)
    <list>.all(|item, at| item >= at)
text:
    <s>
    "a"
    ""
    "é\"b"
    (<text> + <any>)
    (<int> + <text>)
    `${<any>}-${<int>}`
    to_debug(<any>)
    type_of(<any>)
    <s>.to_upper()
    <s>.sub_string(<digit>, 2)
    <s>[0..<digit>]
    table.to_json()
list:
    <l>
    <l>
    []
    [1, 2]
    [<int>, <int>, <int>]
    (<list> + <list>)
    grid[<index>]
    <list>.map(|item| item * 2 + <digit>)
    <list>.filter(|item| item % 2 == <digit> % 2)
    <list>.extract(<digit> % 3)
    <list>.zip(<list>, |one, other| one - other)
    changed(<list>)
any:
    v
    <int>
    <real>
    <truth>
    <text>
    <list>
    'a'
    table
    #{ k1: <int> }
    [<any>, <any>]
    table.keys()
    <s>.get(<index>)
    <l>.get(<index>)
    (1..<digit>)
statement:
    <i> = <int>;
    <i> <arithmetic>= <int>;
    <i> += <digit>;
    x = <real>;
    x += <digit>;
    p = <truth>;
    v = <any>;
    <s> = <text>.sub_string(0, 40);
    <s> += <any>; <s>.truncate(40);
    <s>.replace("a", "bb"); <s>.truncate(40);
    <s>[<index>] = 'z';
    <i>[<digit>] = <truth>;
    <l> = <list>; <l>.truncate(9);
    <l>.push(<int>);
    <l> += <list>; <l>.truncate(9);
    <l>[<index>] = <int>;
    <l>[<index>] += <int>;
    <l>.sort();
    <l>.sort(|one, other| if one < other { 1 } else if one > other { -1 } else { 0 });
    <l>.dedup();
    <l>.reverse();
    <l>.insert(<digit>, <int>);
    log.push(<l>.retain(|item| item > 1));
    log.push(<l>.remove(<index>));
    grid[<index>] = <list>;
    grid[<index>].push(<int>);
    grid[<index>][<index>] -= <int>;
    table[<key>] = <int>;
    table.k2 = <int>;
    table.remove(<key>);
    notes[<key>] += <text>.sub_string(0, 3);
    log.push(<any>);
    log.push(<any> <operator> <any>);
    v <arithmetic>= <digit>;
    let <i> = <int>;
    let <l> = <list>;
    if <truth> { <block> }
    if <truth> { <block> } else { <block> }
    for i in <digit>..<digit> { <pass> }
    for (i, at) in <list> { log.push(at); <pass> }
    for i in range(<digit>, 0, -2) { <pass> }
    for i in 1..=<digit> { later.push(|| i); <pass> }
    for letter in <text> { log.push(letter); if <truth> { break; } }
    { let i = 0; while i < <digit> { i += 1; <pass> } }
    { let i = 0; do { i += 1; if i > 5 { break; } <pass> } until <truth>; }
    { let bump = |by| { <i> += by; <l>.push(by); <i> }; log.push(bump.call(<digit>)); <guarded> bump.call(1); }
    { let kept = <list>; later.push(|| kept + [<i>]); }
    try { <block> throw <any>; } catch (thrown) { log.push(if type_of(thrown) == "map" { "error" } else { `${type_of(thrown) == "bool"}` }.len() > 0); }
    try { try { throw <int> % 1; } catch { <guarded> throw; } } catch { log.push("again"); }
    if <truth> && <truth> && <truth> { return `early ${log}`; }
guarded:
    try { <statement> } catch { log.push("failed"); }
block:
    <guarded>
    <guarded> <guarded>
pass:
    log.push(i);
    <block> log.push(i);
    if <truth> { continue; } log.push(i); <block>
    <block> if <truth> { break; } log.push(i);
i:
    a
    b
    c
s:
    s
    t
l:
    list
    more
digit:
    1
    0
    2
    3
    4
    7
edge:
    9223372036854775807
    (-9223372036854775807 - 1)
    4294967296
index:
    0
    1
    -1
    (<int> % 4)
key:
    "k1"
    "k2"
    `k${<digit>}`
arithmetic:
    +
    -
    *
    /
    %
    &
    |
    ^
    <<
    >>
comparison:
    <
    <=
    >
    >=
    ==
    !=
operator:
    +
    *
    <comparison>
"#;

const OPENING: &str = r#"
fn twice(n) { n * 2 }
fn fib(n) { if n < 2 { n } else { fib(n - 1) + fib(n - 2) } }
fn changed(items) { items.push(5); items }
fn find_first(items, least) { for item in items { if item >= least { return item; } } -1 }
let a = 1; let b = 2; let c = -3; let x = 0.3; let p = true; let s = "sun"; let t = "añb"; let v = ();
let list = [3, 1, 2]; let more = [4, 4]; let grid = [[1, 2], [3, 4]]; let table = #{ k1: 1 }; let notes = #{};
let log = []; let later = [];
"#;
const ENDING: &str =
    "`${[a, b, c, x, p, s, t, v, list, more, grid, table, notes, log, later.map(|it| it.call())]}`";
const STATEMENTS: usize = 12;
const DEEPEST: usize = 9;

pub fn generate(seed: u64) -> String {
    let (mut random, mut program) = (fastrand::Rng::with_seed(seed), OPENING.to_owned());
    for _ in 0..STATEMENTS {
        expand("<guarded>\n", 0, &mut random, &mut program);
    }
    program + ENDING
}

fn expand(text: &str, depth: usize, random: &mut fastrand::Rng, program: &mut String) {
    let mut pieces = text.split('<');
    program.extend(pieces.next());
    for piece in pieces {
        match piece.split_once('>').and_then(|(name, rest)| Some((lines_of(name)?, rest))) {
            Some((lines, rest)) => {
                let is_deep = random.usize(..DEEPEST) + 2 < depth && lines.len() > 12 || depth > DEEPEST;
                expand(
                    lines[if is_deep { 0 } else { random.usize(..lines.len()) }],
                    depth + 1,
                    random,
                    program,
                );
                program.push_str(rest);
            }
            None => program.extend(["<", piece]),
        }
    }
}

fn lines_of(rule: &str) -> Option<Vec<&'static str>> {
    let (_, rest) = GRAMMAR.split_once(&format!("\n{rule}:\n"))?;
    Some(rest.lines().map_while(|line| line.strip_prefix("    ")).collect())
}
