package gate_test

import (
	"strings"
	"testing"

	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/report"
	"tuppence/models/store"
)

// Each case changes a purchase behind the gate's back, as earlier releases let anyone do through it.
func TestCheckFindsARefundThatDrifted(t *testing.T) {
	cheaper := &action.Edit{Number: 2, Item: plan.Item{Draft: models.Draft{Details: models.Details{Amount: "25"}}}}
	for name, c := range map[string]struct {
		drift, want string
	}{
		"deleted": {`void = true`, "is deleted"},
		"private": {`private = true`, "is private"},
		"moved":   {`category_id = (SELECT id FROM categories WHERE name = 'fun')`, "another category"},
		"cut":     {`paid = -3000, charged = -3000, worth = -3000`, "more than it cost"},
		"split":   {`extra = '{"shares":[{"member":' || member_id || ',"minor":10000}]}'`, "shared differently"},
	} {
		t.Run(name, func(t *testing.T) {
			o := newOperator(t)
			write := func(work func(*store.Tx) error) {
				if err := o.db.Write(t.Context(), work); err != nil {
					t.Fatal(err)
				}
			}
			check := func() (faults, notices string) {
				checked, err := report.Check(o.db.Read(t.Context()), o.house())
				if err != nil {
					t.Fatal(err)
				}
				return strings.Join(checked.Faults, "\n"), strings.Join(checked.Notices, "\n")
			}
			o.accepts(action.NewAdd(models.Draft{Kind: models.Expense, Details: models.Details{Amount: "100"}}))
			o.accepts(action.NewAdd(models.Draft{Kind: models.Refund, RefundOf: 1, Details: models.Details{Amount: "60"}}))
			write(func(tx *store.Tx) error { return tx.Do(`UPDATE entries SET ` + c.drift + ` WHERE number = 1`) })
			if faults, _ := check(); !strings.Contains(faults, c.want) {
				t.Errorf("the faults are: %s", faults)
			}

			write(func(tx *store.Tx) error { return marks.Set(tx, marks.RefundsCheckedAfter(1), "2", marks.Never) })
			if faults, notices := check(); strings.Contains(faults, "refund") || !strings.Contains(notices, c.want) {
				t.Errorf("in upgraded books, the faults are: %s\nand the notices: %s", faults, notices)
			}
			o.accepts(cheaper)
			if _, notices := check(); notices != "" {
				t.Errorf("after an edit, there is still: %s", notices)
			}
		})
	}
}
