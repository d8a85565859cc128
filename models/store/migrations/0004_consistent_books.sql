-- Every plan looks for the stated balances that come after its entries.
CREATE INDEX adjustments_by_day ON entries (household_id, day, number) WHERE kind = 'adjustment' AND NOT void;

-- Until now a refund could drift from its purchase. The check reports that as damage only for later entries.
INSERT INTO marks (household_id, name, value, expires_at)
SELECT household_id, 'refunds_checked_after', CAST(max(number) AS TEXT), 253370764800000 FROM entries GROUP BY household_id;

-- A proposal that ended unsaved keeps only who could have confirmed it.
UPDATE plans SET args = 'null', changes = '{}', frame = '{"plan":{"approver":"' ||
    (SELECT p.approver FROM proposals p WHERE p.household_id = plans.household_id AND p.id = plans.proposal_id) || '"}}'
WHERE EXISTS (SELECT 1 FROM proposals p
    WHERE p.household_id = plans.household_id AND p.id = plans.proposal_id AND p.state NOT IN ('open', 'saved'));
