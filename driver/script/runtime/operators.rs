//! Operators. Integers, floats, strings and arrays have direct paths, and the rest is Rhai's.

use std::cmp::Ordering;

use rhai::{Array, Dynamic, EvalAltResult, ImmutableString, Position};

use super::context::Runtime;
use super::{tables, text};
use crate::script::failure::{Cause, Failure, Fallible};
use crate::script::tree::{Operator, Unary};
use crate::script::value::{Value, equal_values, live, order_of_floats, room};

/// `None` leaves an overflow, or a rare operator, to `binary`.
#[inline(always)]
pub fn on_ints(operator: Operator, a: i64, b: i64) -> Option<Value> {
    match operator {
        Operator::Add => a.checked_add(b),
        Operator::Subtract => a.checked_sub(b),
        Operator::Multiply => a.checked_mul(b),
        Operator::Divide => a.checked_div(b),
        Operator::Remainder => a.checked_rem(b),
        Operator::BitAnd => Some(a & b),
        Operator::BitOr => Some(a | b),
        Operator::BitXor => Some(a ^ b),
        _ => return operator.compares().then(|| Value::Bool(holds(operator, a.cmp(&b)))),
    }
    .map(Value::Int)
}

#[inline(always)]
pub fn holds(comparison: Operator, order: Ordering) -> bool {
    match comparison {
        Operator::Equal => order.is_eq(),
        Operator::NotEqual => order.is_ne(),
        Operator::Less => order.is_lt(),
        Operator::LessOrEqual => order.is_le(),
        Operator::Greater => order.is_gt(),
        _ => order.is_ge(),
    }
}

pub fn binary(runtime: &Runtime, operator: Operator, mut a: Value, b: Value) -> Fallible<Value> {
    let budget = &*runtime.budget;
    let direct = match (operator, &mut a, &b) {
        (_, Value::Float(a), Value::Float(b)) => on_floats(operator, *a, *b),
        (_, Value::Float(a), Value::Int(b)) => on_floats(operator, *a, *b as f64),
        (_, Value::Int(a), Value::Float(b)) => on_floats(operator, *a as f64, *b),
        (Operator::Equal | Operator::NotEqual, ..) => {
            Some(Value::Bool(equal_values(budget, &a, &b)? == (operator == Operator::Equal)))
        }
        (Operator::Add, Value::Text(text), Value::Text(more)) if text.strong_count() == 1 => {
            return append(runtime, text, more).map(|()| a);
        }
        (Operator::Add, Value::Text(_), other) if !is_blob(other) => return text::joined(runtime, &[a, b]),
        (Operator::Add, other, Value::Text(_)) if !is_blob(other) => return text::joined(runtime, &[a, b]),
        (Operator::Subtract, Value::Whole(a), Value::Whole(b)) => {
            room::for_copy(budget, &a.value.borrow())?;
            let wanted = match (a.value.borrow().read_lock::<Array>(), b.value.borrow().read_lock::<Array>())
            {
                (Some(a), Some(b)) => Some(tables::absent_from(budget, &a, &b)?),
                _ => None,
            };
            wanted.map(|wanted| tables::chosen(a, &wanted, true))
        }
        _ => None,
    };
    if let Some(value) = direct {
        return Ok(value);
    }
    let (mut a, mut b) = (room::own(budget, a)?, room::own(budget, b)?);
    if operator == Operator::Add && a.is_array() && b.is_array() {
        return update(runtime, operator, &mut a, b.take()).map(|()| a.into());
    }
    runtime.library.call(operator.symbols().0, &mut [a, b]).map(Value::from)
}

fn on_floats(operator: Operator, a: f64, b: f64) -> Option<Value> {
    Some(Value::Float(match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        Operator::Divide => a / b,
        Operator::Remainder => a % b,
        Operator::Power => a.powf(b),
        _ if operator.compares() => {
            return Some(Value::Bool(order_of_floats(a, b).is_some_and(|order| holds(operator, order))));
        }
        _ => return None,
    }))
}

/// `value += operand`, and the like.
pub fn update(runtime: &Runtime, operator: Operator, value: &mut Dynamic, operand: Dynamic) -> Fallible<()> {
    if let (Ok(a), Ok(b)) = (value.as_int(), operand.as_int())
        && let Some(Value::Int(result)) = on_ints(operator, a, b)
    {
        *value = result.into();
        return Ok(());
    }
    room::for_growth(&runtime.budget, value)?;
    if operator == Operator::Add {
        if let Some(mut array) = value.write_lock::<Array>() {
            operand
                .try_cast_result::<Array>()
                .map(|more| array.extend(more))
                .unwrap_or_else(|item| array.push(item));
            return runtime.budget.glance();
        }
        if let Some(mut text) = value.write_lock::<ImmutableString>().filter(|_| !operand.is_blob()) {
            return append_value(runtime, &mut text, operand.into());
        }
    }
    *value = live(value.take());
    let operand = &mut [operand];
    match runtime.library.call_on(operator.symbols().1, value, operand) {
        Err(failure) if matches!(failure.cause(), Cause::Rhai(EvalAltResult::ErrorFunctionNotFound(..))) => {
            let before = room::read(&runtime.budget, value)?;
            *value = binary(runtime, operator, before, operand[0].take().into())?.into_dynamic();
            Ok(())
        }
        result => result.map(drop),
    }
}

pub fn append_value(runtime: &Runtime, text: &mut ImmutableString, more: Value) -> Fallible<()> {
    match more {
        Value::Text(more) => append(runtime, text, &more),
        other => append_value(runtime, text, text::joined(runtime, &[other])?),
    }
}

fn append(runtime: &Runtime, text: &mut ImmutableString, more: &str) -> Fallible<()> {
    runtime.budget.reserve(more.len() + if text.strong_count() > 1 { text.len() } else { 0 })?;
    *text += more;
    Ok(())
}

pub fn unary(runtime: &Runtime, unary: Unary, value: Value) -> Fallible<Value> {
    match (unary, &value) {
        (Unary::Minus, Value::Int(int)) => (int.checked_neg().map(Value::Int))
            .ok_or_else(|| EvalAltResult::ErrorArithmetic("integer overflow".into(), Position::NONE).into()),
        (Unary::Minus, Value::Float(float)) => Ok(Value::Float(-float)),
        _ => {
            let symbol = ["!", "-", "+"][unary as usize];
            runtime.library.call(symbol, &mut [room::own(&runtime.budget, value)?]).map(Value::from)
        }
    }
}

#[cold]
pub fn not_a_condition(runtime: &Runtime, value: &Value) -> Failure {
    let found = value.with_dynamic(|value| runtime.library.type_of(value).to_string());
    EvalAltResult::ErrorMismatchDataType("bool".into(), found, Position::NONE).into()
}

pub fn is_blob(value: &Value) -> bool {
    matches!(value, Value::Whole(slot) if slot.value.borrow().is_blob())
}
