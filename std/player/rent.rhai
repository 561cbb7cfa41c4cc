// The part of /std/player that pays the rent on stored things. The driver works out
// how much is due. Rent never costs an item: what cannot be paid is owed.

import "/std/game/current" as game;
import "/std/money" as money;

let rent_owed = 0;

/// The rent, counted in the least coin, that will be asked for again at the next login.
fn query_rent_owed() {
    this.rent_owed
}

/// Takes `rent`, and what was owed before, from the player's coins.
protected fn charge_rent(rent) {
    let due = this.rent_owed + rent;
    if due == 0 {
        return;
    }
    // A faulty hook in a bag must not undo the debt along with the payment.
    let paid = isolate(|| money::pay_up_to(this, due)) ?? 0;
    this.rent_owed = due - paid;
    if paid > 0 {
        tell_object(this, `You pay ${game::rules().describe_coins(paid)} in rent.` + "\n");
    }
    if paid < due {
        tell_object(this, `You owe ${game::rules().describe_coins(due - paid)} in rent, which can wait until your next login.` + "\n");
    }
}
