// The part of /std/quest that pays, once.
//
//     set_reward(#{ experience: 200, money: 30, things: ["./ladle", ["./apple", 3]] });
//
// Finishing makes each part of the reward a debt in the player's record. A debt is struck off in the
// same step as it is paid, so one that the pools refuse stays, and is tried again.

import "/std/game/lists" as lists;
import "/std/money" as money;
import "/std/paths" as paths;
import "/std/recipe/goods" as goods;
import "/std/trade" as trade;

const REWARD_FACTS = #{ experience: "i64", money: "i64", things: "array", also: "Fn" };

static let reward = #{};

/// Sets what finishing it gives. All the facts are optional:
/// - `experience`, and `money` in the least coin.
/// - `things`: an array of paths, and of `[path, count]` pairs.
/// - `also`: a function `(player)` for all else. If it fails or gives `false` it is undone, and tried again later.
/// `(map) -> ()`
protected fn set_reward(facts) {
    lists::check_facts("a reward", facts, REWARD_FACTS);
    lists::check_range("the experience of a reward", facts.experience, 0, 1_000_000_000);
    lists::check_range("the money of a reward", facts.money, 0, 1_000_000_000);
    let things = (facts.things ?? []).map(|entry| {
        let pair = as_array(entry);
        #{ path: paths::existing_script(pair.get(0)), count: goods::checked_count(pair.get(1)) }
    });
    this.reward = facts + #{ things: things };
}

/// For /std/quest: the debts of one who finishes it now.
protected nomask fn list_rewards() {
    let debts = this.reward.things ?? [];
    if (this.reward.money ?? 0) > 0 {
        debts.push(#{ money: this.reward.money });
    }
    if this.reward.also != () {
        debts.push(#{ also: true });
    }
    debts
}

/// For /std/quest: rewards one who has just finished it.
protected nomask fn give_rewards(who) {
    who.add_exp(this.reward.experience ?? 0);
    pay_owed(who);
    commit();
}

/// For /std/quest: pays what can be paid of the debts to `who`, and tells them of the rest.
protected nomask fn pay_owed(who) {
    let debts = who.query_quest_record(this).owed;
    let paid = debts.filter(|debt| debt.also != true && pay(who, debt));
    if !paid.is_empty() {
        tell_object(who, `You receive ${and_list(paid.map(describe_debt))}.` + "\n");
    }
    // Last, since it may speak.
    paid += debts.filter(|debt| debt.also == true && pay(who, debt));
    if !paid.is_empty() {
        commit();
    }
    let owed = who.query_quest_record(this)?.owed ?? [];
    if !owed.is_empty() {
        tell_object(who, `For "${this.query_title()}" you are owed ${and_list(owed.map(describe_debt))}, `
            + `which cannot be had just now. Type "quests" to ask again.` + "\n");
    }
}

// As a bystander, so that one broken reward holds up no other.
private fn pay(who, debt) {
    bystander(|| trade::attempt(|| {
        let record = who.query_quest_record(this);
        let at = record.owed.index_of(|each| each == debt);
        if at < 0 {
            trade::call_off("paid meanwhile");
        }
        record.owed.remove(at);
        this.store(who, record);
        hand_over(who, debt);
    }) == ()) == true
}

private fn hand_over(who, debt) {
    let also = this.reward.also;
    if debt.money != () {
        trade::pay_out(who, debt.money);
    } else if debt.path != () {
        for thing in goods::make(paths::script_path(debt.path), debt.count) {
            cover(thing);
            thing.move(who, true);
        }
    } else if also != () && also.call(who) == false {
        trade::call_off("refused");
    }
}

private fn describe_debt(debt) {
    if debt.money != () {
        money::in_words(debt.money)
    } else if debt.path != () {
        bystander(|| goods::describe(paths::script_path(debt.path), debt.count)) ?? "something"
    } else {
        "something more"
    }
}
