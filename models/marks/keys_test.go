package marks

import "testing"

// A changed name would make a running server forget, and so send a digest or post a rule's entry twice.
func TestStoredNamesStay(t *testing.T) {
	const day = "2026-03-01"
	for _, c := range []struct{ got, want Key }{
		{Claimed(), Key{0, "claimed"}},
		{Founded(), Key{0, "founded"}},
		{Erased(), Key{0, "erased"}},
		{MadePrivate(7), Key{7, "made_private"}},
		{BackupTaken(), Key{0, "backup:taken"}},
		{BackupSent(), Key{0, "backup:sent"}},
		{WriteTest(), Key{0, "writable"}},
		{Leader("slack"), Key{0, "leading:slack"}},
		{Code("link", "abc"), Key{0, "code:link:b5d4045c3f466fa91fe2cc6abe79232a1a57cdf104f7a26e716e0a1e2789df78"}},
		{DirectHousehold("slack:U1"), Key{0, "direct:slack:U1"}},
		{StrangerTold("code", "slack:U1"), Key{0, "told:code:slack:U1"}},
		{Founding(7), Key{7, "founding"}},
		{ModelCalls(7, day), Key{7, "model_calls:2026-03-01"}},
		{ModelHistory(7, 2, "slack:C1"), Key{7, "history:2:slack:C1"}},
		{BudgetAlert(7, 2, "2026-03", 40000, 80), Key{7, "budget/2/2026-03/40000/80"}},
		{RuleCursor(7, 2), Key{7, "rule/2"}},
		{WeekDigest(7, day), Key{7, "digest/2026-03-01"}},
		{MonthDigest(7, "2026-03"), Key{7, "digest/2026-03"}},
		{Reminder(7, day), Key{7, "reminder/2026-03-01"}},
		{TripSummary(7, 2, day), Key{7, "trip/2/2026-03-01"}},
		{OverdueNotice(7, 2, day, 1), Key{7, "overdue/2/2026-03-01/1"}},
		{AccountDigits(7, "1234"), Key{7, "digits/1234"}},
		{RecentOffer(7, 2, "ab"), Key{7, "offer/2/ab"}},
		{AskedToWrite(7, 2, day), Key{7, "write_to_me/2/2026-03-01"}},
		{Pruned(7, day), Key{7, "pruned/2026-03-01"}},
	} {
		if c.got != c.want {
			t.Errorf("got %#v, want %#v", c.got, c.want)
		}
	}
}
