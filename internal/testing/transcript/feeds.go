package transcript

import (
	"context"
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"tuppence/bank/feed"
	"tuppence/internal/doctor"
	"tuppence/internal/ops"
	"tuppence/internal/testing/fakes/fakefeeds"
	"tuppence/models"
)

// AddFeed is the operator who runs "feed add" beside the bot, and answers it.
func (w *World) AddFeed(job ops.AddFeedJob) error {
	job.Out, job.In = &w.Output, strings.NewReader(w.SimpleFIN.SetupToken())
	if job.Provider == feed.EnableBanking {
		job.In = w.EnableBanking.Keyboard(w.Output.String)
	}
	return ops.AddFeed(context.Background(), w.App, job)
}

// feed add [-replace N] [-days N] PROVIDER | list | sync [N] | remove [N] | doctor: the operator runs that command.
// What it prints goes to the output. "! feed …" must fail.
func feedCommand(s *script, negated bool, args []string) {
	flags := flag.NewFlagSet("feed", flag.ContinueOnError)
	replace, days := flags.Int64("replace", 0, ""), flags.Int("days", 0, "")
	s.ts.Check(flags.Parse(args[1:]))
	id, _ := strconv.ParseInt(flags.Arg(0), 10, 64) // With no number, it is zero.
	ctx, job := context.Background(), ops.FeedJob{ID: id, Out: &s.Output}
	var err error
	s.act(func() {
		switch args[0] {
		case "add":
			err = s.AddFeed(ops.AddFeedJob{Provider: feed.Provider(flags.Arg(0)), Replace: *replace, Days: *days})
		case "list":
			err = ops.ListFeeds(ctx, s.App, job)
		case "sync":
			err = ops.SyncFeeds(ctx, s.App, job)
		case "remove":
			err = ops.RemoveFeed(ctx, s.App, job)
		case "doctor":
			// Its other checks are not this verb's concern, so only the printed lines count.
			_ = doctor.Examine(ctx, s.App.Config, s.Now(), &s.Output)
		default:
			s.ts.Fatalf("unknown command %q", args[0])
		}
	})
	if (err != nil) != negated {
		s.ts.Fatalf("the command gave %v, after:\n%s", err, s.Output.String())
	}
	if err != nil {
		fmt.Fprintln(&s.Output, err)
	}
}

// bank ACCOUNT open AMOUNT [CURRENCY] | ACCOUNT DAY AMOUNT TEXT [STATUS] | ACCOUNT QUIRK on|off | QUIRK on|off: what the bank behind the feeds holds and does.
func bankVerb(s *script, _ bool, args []string) {
	minor := func(text string) int64 { return decimal.RequireFromString(text).Shift(2).IntPart() }
	on := args[len(args)-1] == "on"
	if len(args) == 2 {
		s.setQuirk(args[0], on)
		return
	}
	s.Bank.Change(args[0], func(a *fakefeeds.Account) {
		quirks := map[string]*bool{"reversed": &a.Reversed, "balance_reversed": &a.BalanceReversed, "failing": &a.Failing, "incomplete": &a.Incomplete}
		switch {
		case quirks[args[1]] != nil:
			*quirks[args[1]] = on
		case args[1] == "open":
			a.OpeningMinor, a.Currency = minor(args[2]), append(args, "EUR")[3]
		default:
			a.Lines = append(a.Lines, fakefeeds.Line{Day: models.Day(args[1]), Minor: minor(args[2]), Text: args[3], Status: append(args, "")[4]})
		}
	})
}

func (s *script) setQuirk(name string, on bool) {
	if name == "down" {
		s.Bank.SetDown(on)
		return
	}
	quirk := map[string]*bool{
		"unpaid": &s.SimpleFIN.Unpaid, "revoked": &s.SimpleFIN.Revoked, "login_lost": &s.SimpleFIN.LoginLost, "limited": &s.EnableBanking.Limited,
	}[name]
	s.Bank.Locked(func() {
		if name == "added_again" {
			s.SimpleFIN.Generation++
		} else {
			*quirk = on
		}
	})
}

// consents N: so many of Enable Banking's sessions are open.
func consents(s *script, _ bool, args []string) {
	if open := strconv.Itoa(len(s.EnableBanking.OpenSessions())); open != args[0] {
		s.ts.Fatalf("%s consents are open", open)
	}
}

// feedsecrets: sets $SECRETS to a pattern for every secret that the feeds have been given. "feedsecrets lose" also deletes their key.
func feedSecrets(s *script, _ bool, args []string) {
	secrets := append(s.EnableBanking.OpenSessions(), "PRIVATE KEY")
	s.Bank.Locked(func() { secrets = append(secrets, s.SimpleFIN.Password) })
	s.ts.Setenv("SECRETS", strings.Join(slices.DeleteFunc(secrets, func(secret string) bool { return secret == "" }), "|"))
	if slices.Contains(args, "lose") {
		s.ts.Check(os.Remove(s.App.Config.Feeds.KeyFile))
	}
}
