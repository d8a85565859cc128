package feeds

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"tuppence/bank"
	"tuppence/bank/feed"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/store"
)

// overlapDays is how far back each fetch reads again, since a bank may add a line to a day that is long past.
const overlapDays = 30

// Account is what a feed has said about one of a bank's accounts.
type Account struct {
	Household models.HouseholdID
	Key       string
	FeedID    int64
	AccountState
}

// AccountState is stored as JSON.
type AccountState struct {
	Name     string             `json:"name"`
	Currency money.Currency     `json:"currency"`
	Kind     models.AccountKind `json:"kind,omitempty"`
	Balance  *feed.Balance      `json:"balance,omitempty"`
	// The stored lines are those from Since to Through. Those before SettledBefore are all in the books.
	Since         models.Day `json:"since"`
	Through       models.Day `json:"through,omitempty"`
	SettledBefore models.Day `json:"settled_before,omitempty"`
	// Fetches counts the fetches that changed it.
	Fetches int `json:"fetches"`
	// Gone means that the provider no longer lists it.
	Gone bool `json:"gone,omitempty"`
	// Opposed means that its balance last moved against its lines.
	Opposed    bool `json:"opposed,omitempty"`
	Unreadable int  `json:"unreadable,omitempty"`
	Said       Said `json:"said,omitzero"`
}

// Said is what the household has been shown about an account.
type Said struct {
	// Asked means that it has had its card for linking.
	Asked bool `json:"asked,omitempty"`
	// Reviewed stands for all that the latest look for something to confirm was based on.
	Reviewed string `json:"reviewed,omitempty"`
	// CardDay is the day of the latest new card.
	CardDay models.Day `json:"card_day,omitempty"`
	// GapMinor is the difference from the bank's balance that was shown on GapDay.
	GapMinor   int64         `json:"gap,omitempty"`
	GapDay     models.Day    `json:"gap_day,omitempty"`
	Refusal    models.Reason `json:"refusal,omitempty"`
	Unreadable int           `json:"unreadable,omitempty"`
}

// Accounts gives the accounts of all a household's feeds, without their lines.
func Accounts(c store.Conn, house models.HouseholdID) (all []Account, err error) {
	err = c.Each(`SELECT feed_key, feed_id, state FROM feed_accounts WHERE household_id = ?`, store.Args{house}, func(row store.Row) error {
		a := Account{Household: house}
		var state []byte
		if err := row.Scan(&a.Key, &a.FeedID, &state); err != nil {
			return err
		}
		err := json.Unmarshal(state, &a.AccountState)
		all = append(all, a)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("read the feeds' accounts: %w", err)
	}
	slices.SortFunc(all, func(a, b Account) int {
		return cmp.Or(cmp.Compare(a.FeedID, b.FeedID), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Key, b.Key))
	})
	return all, nil
}

func (a Account) lines(c store.Conn) (lines []bank.Line, err error) {
	var stored []byte
	found, err := c.One(`SELECT lines FROM feed_accounts WHERE household_id = ? AND feed_key = ?`, store.Args{a.Household, a.Key}, &stored)
	if found && err == nil {
		err = json.Unmarshal(stored, &lines)
	}
	if err != nil {
		return nil, fmt.Errorf("read a feed's lines: %w", err)
	}
	return lines, nil
}

// put stores the account, and those of some lines that are not before Since.
func (a Account) put(tx *store.Tx, lines []bank.Line) error {
	state, err := json.Marshal(a.AccountState)
	if err != nil {
		return fmt.Errorf("encode a feed's account: %w", err)
	}
	kept, err := json.Marshal(slices.DeleteFunc(slices.Clone(lines), func(l bank.Line) bool { return l.Day < a.Since }))
	if err != nil {
		return fmt.Errorf("encode a feed's lines: %w", err)
	}
	return tx.Do(`INSERT INTO feed_accounts (household_id, feed_key, feed_id, state, lines) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (household_id, feed_key) DO UPDATE SET feed_id = excluded.feed_id, state = excluded.state, lines = excluded.lines`,
		a.Household, a.Key, a.FeedID, string(state), string(kept))
}

// wantedFrom is the first day that the account's next fetch should read.
func (a Account) wantedFrom() models.Day {
	if a.Through == "" {
		return a.Since
	}
	return max(a.Since, a.Through.Add(-overlapDays))
}

// merge takes in what a fetch of some days read, and returns the account's lines. A bank may give
// fewer days than it was asked for, so the stored lines stay for the days before its first one.
func (a *Account) merge(stored []bank.Line, fetched feed.Account, days models.Days) []bank.Line {
	fresh := slices.DeleteFunc(slices.Clone(fetched.Lines), func(l bank.Line) bool { return l.Day < a.Since })
	slices.SortStableFunc(fresh, func(x, y bank.Line) int {
		return cmp.Or(cmp.Compare(x.Day, y.Day), cmp.Compare(x.Description, y.Description), cmp.Compare(x.Amount, y.Amount))
	})
	older := slices.DeleteFunc(slices.Clone(stored), func(l bank.Line) bool { return len(fresh) > 0 && l.Day >= fresh[0].Day })
	lines := append(older, fresh...)
	if was, is := a.Balance, fetched.Balance; was != nil && is != nil {
		moved, change := totalThrough(lines, is.Day)-totalThrough(stored, was.Day), is.Amount-was.Amount
		if moved != 0 && change.Abs() == moved.Abs() {
			a.Opposed = change != moved
		}
	}
	a.Through, a.Balance, a.Unreadable = days.To, fetched.Balance, fetched.Unreadable
	a.Fetches++
	return lines
}

func totalThrough(lines []bank.Line, day models.Day) bank.Figure {
	return bank.Total(slices.DeleteFunc(slices.Clone(lines), func(l bank.Line) bool { return l.Day > day }))
}

// Linking is the action that asks what the account is in the books.
func (a Account) Linking() *action.LinkFeed {
	linking := &action.LinkFeed{Key: a.Key, Name: a.Name, Currency: a.Currency, Kind: a.Kind}
	if a.Balance == nil {
		return linking
	}
	if balance, err := a.Balance.Amount.In(a.Currency); err == nil {
		linking.Balance = &balance
	}
	return linking
}
