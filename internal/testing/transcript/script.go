package transcript

import (
	"flag"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/models"
)

// script is one story in progress.
type script struct {
	*World
	ts *testscript.TestScript
	// last is what the latest act made the bot show, and all is everything so far.
	last, all []fakes.Shown
	kept      map[string]fakes.Shown
	posts     map[string]post
}

type post struct {
	chat    models.ChatID
	message models.MessageID
}

// verb is one word of the scripts' language. Negated is set by a leading "!".
type verb func(s *script, negated bool, args []string)

// verbs lists the language; each is described where it is defined.
var verbs = map[string]verb{
	"found": found, "join": join, "say": say, "edit": edit, "tap": tap, "keep": keep, "leave": leave,
	"card": card, "reply": reply, "buttons": buttons, "silent": silent, "file": file, "live": live, "capture": capture,
	"entries": entries, "books": books, "audit": audit, "output": output, "stored": stored,
	"model": model, "picture": picture, "photo": photo, "react": react,
	"backup": backUp, "restore": restore, "lose": lose, "traces": traces, "recover": recoverOwner, "terminal": terminal,
	"key": makeKey, "post": postAlert,
	"feed": feedCommand, "bank": bankVerb, "consents": consents, "feedsecrets": feedSecrets,
	"sweep": sweep, "seen": seen,
	"later": later, "rates": rates, "set": set, "restart": restart, "use": use, "unclaimed": unclaimed, "migrate": migrate,
}

// Run runs every script in a folder over each platform. A script that starts with "[slack] skip" is for Telegram alone.
func Run(t *testing.T, folder string) {
	for _, platform := range []models.Platform{"telegram", "slack"} {
		t.Run(string(platform), func(t *testing.T) {
			t.Parallel()
			testscript.Run(t, params(folder, platform))
		})
	}
}

type (
	scriptKey struct{}
	testKey   struct{}
)

func params(folder string, platform models.Platform) testscript.Params {
	commands := map[string]func(*testscript.TestScript, bool, []string){}
	for name, do := range verbs {
		commands[name] = func(ts *testscript.TestScript, negated bool, args []string) {
			s := ts.Value(scriptKey{}).(*script)
			s.ts = ts
			do(s, negated, args)
		}
	}
	return testscript.Params{
		Dir: folder, Cmds: commands,
		Condition: func(name string) (bool, error) { return name == string(platform), nil },
		Setup: func(env *testscript.Env) error {
			t := env.T().(testing.TB)
			env.Values[testKey{}] = t
			world := NewWorld(platform, env.WorkDir, testdb.URL(t))
			env.Values[scriptKey{}] = &script{World: world, kept: map[string]fakes.Shown{}, posts: map[string]post{}}
			env.Defer(func() {
				if err := world.Close(); err != nil {
					t.Error(err)
				}
			})
			return nil
		},
	}
}

// parse reads a verb's flags, and requires so many arguments after them.
func (s *script) parse(flags *flag.FlagSet, args []string, count int) []string {
	s.ts.Check(flags.Parse(args))
	if flags.NArg() != count {
		s.ts.Fatalf("want %d arguments, got %d", count, flags.NArg())
	}
	return flags.Args()
}

// act does something as a person, and waits for all that the bot does about it.
func (s *script) act(do func()) {
	s.ts.Check(s.Run())
	do()
	shown, err := s.Settle()
	s.ts.Check(err)
	s.last = nil
	for _, one := range shown {
		// Scripts spell commands one way.
		one.Text = strings.ReplaceAll(one.Text, "/tuppence ", "/")
		if strings.Contains(one.Text+labels(one), "⟦") {
			s.ts.Fatalf("a message has no wording: %s %s", one.Text, labels(one))
		}
		if one.Text != "" || one.File != nil {
			s.ts.Logf("%s\n%s", one.Text, labels(one))
			s.last, s.all = append(s.last, one), append(s.all, one)
		}
	}
}

func labels(shown fakes.Shown) (text string) {
	for _, button := range shown.Buttons {
		text += "[" + button.Label + "]"
	}
	return text
}
