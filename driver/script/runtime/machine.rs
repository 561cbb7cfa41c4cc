//! The loop that carries out one function's instructions.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Array, Dynamic, Map};

use super::context::{Running, Window, take};
use super::edit::{self, Edit};
use super::sequences::{self, Iterators};
use super::{methods, operators, place, text, watch};
use crate::script::code::{Capture, Code, Instruction, Operand, Register, Registers, Root};
use crate::script::failure::{Cause, Failure, Fallible};
use crate::script::program::Body;
use crate::script::report::caught;
use crate::script::tree::{Callee, Operator, Unary};
use crate::script::value::{Bound, Target, Value, equal_values, nesting, room};
use crate::world::Slot;

/// Runs a function whose arguments are in the first of enough registers.
#[inline]
pub fn execute(running: &Running, body: &Body, registers: &mut [Value]) -> Fallible<Value> {
    let (mut next, mut iterators) = (0, Iterators::new());
    match run(running, body, registers, &mut next, &mut iterators) {
        Err(failure) => recover(running, body, registers, (next, iterators), failure),
        done => done,
    }
}

/// Goes on in a `catch` block, for as long as one takes the error.
#[cold]
fn recover(
    running: &Running,
    body: &Body,
    registers: &mut [Value],
    (mut next, mut iterators): (usize, Iterators),
    mut failure: Failure,
) -> Fallible<Value> {
    let code = &body.code;
    let mut taken: Vec<Option<Failure>> = code.handlers.iter().map(|_| None).collect();
    loop {
        let failed = next - 1;
        failure = failure.at(code.positions[failed]);
        let mut catcher = None;
        for (handler, taken) in code.handlers.iter().zip(&mut taken) {
            if handler.block.contains(&failed)
                && matches!(failure.cause(), Cause::Thrown(value) if value.is_unit())
            {
                let at = failure.position();
                failure = taken.take().map_or(failure, |first| first.again(at));
            } else if handler.covers.contains(&failed) && failure.is_catchable() {
                catcher = Some((handler, taken));
                break;
            }
        }
        let Some((handler, taken)) = catcher else { return Err(failure) };
        if let Some(register) = handler.caught {
            registers[usize::from(register)] = caught(&failure).into();
        }
        (*taken, next) = (Some(failure), handler.block.start);
        running.runtime.budget.step()?;
        match run(running, body, registers, &mut next, &mut iterators) {
            Err(another) => failure = another,
            done => return done,
        }
    }
}

/// After a failure, `resume` is the instruction that follows the one that failed.
fn run(
    running: &Running,
    body: &Body,
    registers: &mut [Value],
    resume: &mut usize,
    iterators: &mut Iterators,
) -> Fallible<Value> {
    let Running { runtime, caller, frame, file } = *running;
    let (code, budget, mut next) = (&body.code, &*runtime.budget, *resume);
    let instructions = code.instructions.as_slice();
    macro_rules! at {
        ($register:expr) => {
            registers[usize::from($register)]
        };
    }
    macro_rules! attempt {
        ($work:expr) => {
            match $work {
                Ok(value) => value,
                Err(failure) => {
                    *resume = next;
                    return Err(failure);
                }
            }
        };
    }
    macro_rules! set {
        ($to:expr, $value:expr) => {{
            let value = $value;
            at!($to).set(value)
        }};
    }
    macro_rules! watch {
        ($operator:expr, $a:expr, $b:expr) => {
            if file.is_reviewed && watch::may_be_odd($operator, $a, $b) {
                let at = code.positions[next - 1];
                watch::comparison(file, $operator, $a, $b, at)
                    .into_iter()
                    .for_each(|it| caller.warn(file, it, at));
            }
        };
    }
    loop {
        let instruction = &instructions[next];
        next += 1;
        match *instruction {
            Instruction::Nothing { to } => set!(to, Value::Unit),
            Instruction::Bool { to, value } => set!(to, Value::Bool(value)),
            Instruction::Int { to, value } => set!(to, Value::Int(value)),
            Instruction::Text { to, text } => set!(to, Value::Text(code.texts[text as usize].clone())),
            Instruction::Literal { to, literal } => {
                set!(to, Value::of_slot(&code.literals[literal as usize]))
            }
            Instruction::Copy { to, from } => set!(to, take(registers, from)),
            Instruction::ReadShared { to, from } => set!(to, at!(from).unshared()),
            Instruction::This { to } => set!(to, Value::Object(frame.this.clone())),
            Instruction::Field { to, field } => {
                let value = frame.this.with_slot(attempt!(running.slot_of(field as usize)), Value::of_slot);
                if let Value::Whole(slot) = &value {
                    attempt!(room::for_sharing(budget, slot));
                }
                set!(to, value);
            }
            Instruction::SetField { field, from } => {
                let value = attempt!(nesting::keep(budget, take(registers, from), 0));
                runtime.world.set_variable(frame.this, attempt!(running.slot_of(field as usize)), value);
            }
            Instruction::Unary { unary, to, from } => match (unary, &at!(from.register)) {
                (Unary::Not, &Value::Bool(truth)) => set!(to, Value::Bool(!truth)),
                _ => set!(to, attempt!(operators::unary(runtime, unary, take(registers, from)))),
            },
            Instruction::Binary { operator, to, left, right } => {
                if let (Value::Int(a), Value::Int(b)) = (&at!(left.register), &at!(right.register))
                    && let Some(result) = operators::on_ints(operator, *a, *b)
                {
                    set!(to, result);
                } else {
                    watch!(operator, &at!(left.register), &at!(right.register));
                    set!(
                        to,
                        attempt!(operators::binary(
                            runtime,
                            operator,
                            take(registers, left),
                            take(registers, right)
                        ))
                    );
                }
            }
            Instruction::BinaryInt { operator, to, left, right } => {
                if let Value::Int(a) = at!(left.register)
                    && let Some(result) = operators::on_ints(operator, a, right.into())
                {
                    set!(to, result);
                } else {
                    watch!(operator, &at!(left.register), &Value::Int(right.into()));
                    set!(
                        to,
                        attempt!(operators::binary(
                            runtime,
                            operator,
                            take(registers, left),
                            Value::Int(right.into())
                        ))
                    );
                }
            }
            Instruction::Update { operator, local, operand } => {
                if let (Value::Int(a), Value::Int(b)) = (&at!(local), &at!(operand.register))
                    && let Some(result) = operators::on_ints(operator, *a, *b)
                {
                    set!(local, result);
                } else {
                    let operand = take(registers, operand);
                    attempt!(edit::update(runtime, &mut at!(local), operator, operand));
                }
            }
            Instruction::Read { to, place } => {
                set!(to, attempt!(place::read(running, registers, &code.places[place as usize])))
            }
            Instruction::Call { to, call, args } => {
                set!(
                    to,
                    attempt!(caller.call(frame, file, &code.calls[call as usize], split(registers, args).1))
                );
            }
            Instruction::Efun { to, efun, args } => {
                set!(to, attempt!(caller.call_efun(file, efun as usize, split(registers, args).1.args())));
            }
            Instruction::CallThis { to, method, args } => {
                set!(
                    to,
                    attempt!(caller.call_object(
                        running,
                        frame.this,
                        &code.methods[method as usize],
                        split(registers, args).1
                    ))
                );
            }
            Instruction::Method { to, method, args } => {
                let (site, (lower, args)) = (&code.methods[method as usize], split(registers, args));
                let answer = if let (Root::Register(root), []) = (site.receiver.root, &*site.receiver.steps)
                    && let (Value::Object(ob), true) =
                        (&lower[usize::from(root.register)], site.reaches_objects)
                {
                    caller.call_object(running, ob, site, args)
                } else {
                    methods::call(running, lower, site, args)
                };
                set!(to, attempt!(answer));
            }
            Instruction::Jump { target } => next = target as usize,
            Instruction::Repeat { target } => {
                attempt!(budget.step());
                next = target as usize;
            }
            Instruction::JumpIf { test, is, target } => match at!(test.register) {
                Value::Bool(truth) if truth == is => next = target as usize,
                Value::Bool(_) => {}
                ref other => attempt!(Err(operators::not_a_condition(runtime, other))),
            },
            Instruction::JumpIfNothing { test, is, target } => {
                if at!(test.register).is_nothing() == is {
                    next = target as usize;
                }
                if test.is_temporary {
                    set!(test.register, Value::Unit);
                }
            }
            Instruction::JumpIfCompared { operator, left, right, is, target } => {
                let holds = match (&at!(left.register), &at!(right.register)) {
                    (Value::Int(a), Value::Int(b)) => operators::holds(operator, a.cmp(b)),
                    (a, b) => {
                        watch!(operator, a, b);
                        attempt!(compare(running, registers, operator, [left, right]))
                    }
                };
                if holds == is {
                    next = target as usize;
                }
            }
            Instruction::Next { state, item, target } => {
                let found = match pair(registers, state) {
                    [Value::Int(at), Value::Int(end)] => {
                        (at < end).then(|| Value::Int(std::mem::replace(at, *at + 1)))
                    }
                    other => attempt!(sequences::next(runtime, other, (state, iterators))),
                };
                if let Some(found) = found {
                    set!(item, found);
                    attempt!(budget.step());
                    next = target as usize;
                }
            }
            Instruction::Begin { state, range } => {
                attempt!(sequences::begin(runtime, pair(registers, state), range, (state, iterators)));
            }
            Instruction::Switch { subject, switch } => {
                next = attempt!(choose(running, code, pair(registers, subject), switch))
            }
            Instruction::Return { value } => return Ok(at!(value.register).take()),
            other => attempt!(build(running, body, registers, other)),
        }
    }
}

/// The instructions that make or change values with parts, for which one more call does not matter.
#[inline(never)]
fn build(running: &Running, body: &Body, registers: &mut [Value], instruction: Instruction) -> Fallible<()> {
    let (runtime, code) = (running.runtime, &body.code);
    let budget = &*runtime.budget;
    let (to, value) = match instruction {
        Instruction::Master { to } => (to, Value::Text(running.frame.this.path.clone())),
        Instruction::Join { to, pieces } => (to, text::joined(runtime, split(registers, pieces).1.args())?),
        Instruction::Array { to, length } => (to, Array::with_capacity(length as usize).into()),
        Instruction::Map { to } => (to, Value::Whole(Slot::new(Map::new().into()))),
        Instruction::Builtin { to, name } => {
            (to, runtime.library.call(&code.texts[name as usize], &mut [])?.into())
        }
        Instruction::Function { to, name, call } => {
            let target = match code.calls[call as usize].callee {
                Callee::Own(own) => Target::Own(own),
                Callee::Imported { library, name } => {
                    Target::Imported(running.file.libraries.borrow()[library].clone(), name)
                }
                Callee::Efun(efun) => Target::Efun(efun),
            };
            (to, running.closure(code.texts[name as usize].clone(), target, Vec::new()))
        }
        Instruction::Closure { to, closure } => {
            let (inner, captures) = (&body.closures[closure as usize], &code.captures[closure as usize]);
            let bound = captures.iter().map(|capture| share(running, registers, *capture)).collect();
            (to, running.closure(inner.name.clone(), Target::Anonymous(inner.clone()), bound))
        }
        Instruction::WriteShared { to, from } => {
            let value = take(registers, from);
            match &mut registers[usize::from(to)] {
                Value::Shared(local) => drop(local.replace(value)),
                register => register.set(value),
            }
            return Ok(());
        }
        Instruction::Push { array, item } => {
            let item = nesting::admit(budget, take(registers, item), 1)?;
            fill(registers, array, |array: &mut Array| array.push(item));
            return Ok(());
        }
        Instruction::Insert { map, key, item } => {
            let item = nesting::admit(budget, take(registers, item), 1)?;
            let key = code.texts[key as usize].as_str();
            fill(registers, map, |map: &mut Map| drop(map.insert(key.into(), item)));
            return Ok(());
        }
        Instruction::Assign { place, operator, value } => {
            let value = take(registers, value);
            let change =
                if let Some(operator) = operator { Edit::Update(operator, value) } else { Edit::Set(value) };
            return edit::edit(
                runtime,
                &mut place::locate(running, registers, &code.places[place as usize])?,
                change,
            )
            .map(drop);
        }
        Instruction::Throw { value } => {
            return Err(Cause::Thrown(room::own(budget, take(registers, value))?).into());
        }
        _ => unreachable!("`run` has the others"),
    };
    registers[usize::from(to)].set(value);
    Ok(())
}

/// The registers below a call's arguments, and the window that begins with those.
#[inline(always)]
fn split(registers: &mut [Value], args: Registers) -> (&mut [Value], Window<'_>) {
    let (lower, registers) = registers.split_at_mut(args.first.into());
    (lower, Window { registers, count: args.count.into() })
}

#[inline(always)]
fn pair(registers: &mut [Value], first: Register) -> &mut [Value; 2] {
    registers[first.into()..].first_chunk_mut().expect("the code has taken both")
}

/// Adds to an array or a map that is being written out.
fn fill<T: Clone + 'static>(registers: &[Value], register: Register, add: impl FnOnce(&mut T)) {
    if let Value::Whole(slot) = &registers[usize::from(register)]
        && let Some(mut whole) = Dynamic::write_lock(&mut slot.value.borrow_mut())
    {
        add(&mut whole);
    }
}

fn compare(
    running: &Running,
    registers: &mut [Value],
    operator: Operator,
    sides: [Operand; 2],
) -> Fallible<bool> {
    let [a, b] = sides.map(|side| &registers[usize::from(side.register)]);
    if matches!(operator, Operator::Equal | Operator::NotEqual)
        && !matches!((a, b), (Value::Float(_) | Value::Whole(_), _) | (_, Value::Float(_) | Value::Whole(_)))
    {
        return Ok(equal_values(&running.runtime.budget, a, b)? == (operator == Operator::Equal));
    }
    let [a, b] = sides.map(|side| take(registers, side));
    Ok(matches!(operators::binary(running.runtime, operator, a, b)?, Value::Bool(true)))
}

/// Gives the first instruction of the next arm that the subject may take.
fn choose(running: &Running, code: &Code, [subject, tried]: &mut [Value; 2], switch: u32) -> Fallible<usize> {
    let ((cases, starts), refused) = (&code.switches[switch as usize], tried.as_int().unwrap_or(0));
    *tried = Value::Int(refused + 1);
    let arm = sequences::arm(running.runtime, cases, subject, refused as usize)?;
    Ok(starts[arm.unwrap_or(starts.len() - 1)] as usize)
}

/// A closure gets a copy of what never changes. What has parts is shared all the same, so that nothing nests.
fn share(running: &Running, registers: &mut [Value], Capture { register, is_shared }: Capture) -> Bound {
    let local = &mut registers[usize::from(register)];
    if matches!(local, Value::Shared(_)) || !is_shared && !local.has_parts() {
        return Bound::Simple(local.clone());
    }
    let shared = Rc::new(RefCell::new(local.clone()));
    running.runtime.captured.borrow_mut().push(shared.clone());
    if is_shared {
        *local = Value::Shared(shared.clone());
    }
    Bound::Simple(Value::Shared(shared))
}
