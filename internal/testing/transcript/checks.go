package transcript

import (
	"context"
	"database/sql"
	"flag"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/lang"
	"tuppence/internal/ops"
	"tuppence/internal/testing/fakes"
	"tuppence/models"
	"tuppence/models/export"
	"tuppence/models/report"
	"tuppence/models/store"
)

// match requires each pattern to match the text or, negated, none to. A dot matches a line's end too.
func (s *script) match(text string, negated bool, patterns []string) {
	if len(patterns) == 0 {
		s.ts.Fatalf("no pattern to check")
	}
	text = strings.NewReplacer("\u00a0", " ", "\u202f", " ").Replace(text)
	for _, pattern := range patterns {
		if regexp.MustCompile("(?sm)"+pattern).MatchString(text) == negated {
			s.ts.Fatalf("want a match of %q to be %t in:\n%s", pattern, !negated, text)
		}
	}
}

func (s *script) gather(part func(fakes.Shown) string) string {
	var parts []string
	for _, shown := range s.last {
		parts = append(parts, part(shown))
	}
	return strings.Join(parts, "\n")
}

// reply PATTERN…: the latest act's answers say this.
func reply(s *script, negated bool, args []string) {
	s.match(s.gather(func(m fakes.Shown) string { return m.Text }), negated, args)
}

// card [PATTERN…]: the latest act gave a card whose first button is Confirm, and it says this. "! card": it gave none.
func card(s *script, negated bool, args []string) {
	i := slices.IndexFunc(s.last, func(m fakes.Shown) bool {
		confirm := func(b chat.Button) bool {
			return b.Primary || strings.HasPrefix(b.Label, "Confirm") || b.Label == s.confirmLabel()
		}
		return len(m.Buttons) > 0 && confirm(m.Buttons[0])
	})
	if (i < 0) != negated {
		s.ts.Fatalf("want a card with Confirm to be %t", !negated)
	}
	if i >= 0 && len(args) > 0 {
		s.match(s.last[i].Text, false, args)
	}
}

// confirmLabel is Confirm in the first household's language.
func (s *script) confirmLabel() string {
	house, _ := s.App.Gate.Households.Get(s.App.DB.Read(context.Background()), 1)
	if house == nil {
		return ""
	}
	return lang.For(house.Locale).Word("button.confirm")
}

// buttons PATTERN…: the latest act's buttons, written "[Confirm][Cancel]".
func buttons(s *script, negated bool, args []string) { s.match(s.gather(labels), negated, args) }

// file PATTERN…: the name, then the content, of the files that the latest act sent.
func file(s *script, negated bool, args []string) {
	s.match(s.gather(func(m fakes.Shown) string {
		if m.File == nil {
			return ""
		}
		return m.File.Name + "\n" + strings.ToValidUTF8(string(m.File.Data), "")
	}), negated, args)
}

// live PATTERN…: what the platform made a link, command or mention of.
func live(s *script, negated bool, args []string) {
	s.match(s.gather(func(m fakes.Shown) string { return strings.Join(m.Live, "\n") }), negated, args)
}

// silent: the latest act got no answer.
func silent(s *script, negated bool, _ []string) {
	if (len(s.last) == 0) == negated {
		s.ts.Fatalf("the bot showed %d things", len(s.last))
	}
}

// capture NAME PATTERN: sets $NAME to the pattern's group in the latest answers, or else in serve's output.
func capture(s *script, _ bool, args []string) {
	found := regexp.MustCompile(args[1]).FindStringSubmatch(s.gather(func(m fakes.Shown) string { return m.Text }) + s.Output.String())
	if found == nil {
		s.ts.Fatalf("nothing matches %q", args[1])
	}
	s.ts.Setenv(args[0], found[1])
}

// output PATTERN…: what serve has printed and logged.
func output(s *script, negated bool, args []string) { s.match(s.Output.String(), negated, args) }

// printed runs one of the operator's reads, with the flags -private and -household N.
func (s *script) printed(args []string, write func(io.Writer, report.Reader) error) (text string, rest []string) {
	flags := flag.NewFlagSet("read", flag.ContinueOnError)
	private, house := flags.Bool("private", false, ""), flags.Int64("household", 1, "")
	s.ts.Check(flags.Parse(args))
	s.ts.Check(s.Run())
	var out strings.Builder
	read := ops.Read
	if *private {
		read = ops.ReadUnmasked
	}
	s.ts.Check(read(context.Background(), s.App, models.HouseholdID(*house), func(r report.Reader) error { return write(&out, r) }))
	return out.String(), flags.Args()
}

// entries N: the books hold so many live entries.
func entries(s *script, _ bool, args []string) {
	text, args := s.printed(args, export.JSONL.All)
	if got := strconv.Itoa(strings.Count(text, "\n")); got != args[0] {
		s.ts.Fatalf("there are %s entries:\n%s", got, text)
	}
}

// books PATTERN…: the export, in JSON Lines.
func books(s *script, negated bool, args []string) {
	text, patterns := s.printed(args, export.JSONL.All)
	s.match(text, negated, patterns)
}

// audit PATTERN…: the audit log, in JSON Lines.
func audit(s *script, negated bool, args []string) {
	text, patterns := s.printed(args, export.Audit)
	s.match(text, negated, patterns)
}

// stored QUERY PATTERN…: one column of the database, a row to a line.
func stored(s *script, negated bool, args []string) {
	rows, err := store.Column[sql.NullString](s.App.DB.Read(context.Background()), args[0])
	s.ts.Check(err)
	var text strings.Builder
	for _, row := range rows {
		fmt.Fprintln(&text, row.String)
	}
	s.match(text.String(), negated, args[1:])
}
