package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/command"
	"tuppence/bot/lang"
	"tuppence/bot/view"
	"tuppence/internal/testing/fakes"
	"tuppence/internal/testing/fakes/testdb"
	"tuppence/internal/testing/transcript"
	"tuppence/models"
)

// family is a household that has what the examples speak of, mostly under other names.
type family struct {
	*transcript.World
	t *testing.T
}

func (f family) settle() (all []fakes.Shown, text string) {
	all, err := f.Settle()
	if err != nil {
		f.t.Fatal(err)
	}
	for _, shown := range all {
		text += shown.Text + "\n"
	}
	return all, text
}

func (f family) say(who, text string) ([]fakes.Shown, string) {
	return f.sayIn(f.Platform.Group("home"), who, text)
}

func (f family) sayIn(place models.ChatID, who, text string) ([]fakes.Shown, string) {
	f.Platform.Post(fakes.Post{From: f.Platform.Person(who), Chat: place, Text: text, At: f.Now(), Mention: text[0] != '/'})
	return f.settle()
}

// confirm says something, and has Ana tap the first button of each card until it is saved.
func (f family) confirm(who, text string) {
	shown, answer := f.say(who, text)
	for range 3 {
		i := slices.IndexFunc(shown, func(s fakes.Shown) bool { return len(s.Buttons) > 0 })
		if i < 0 {
			break
		}
		f.Platform.Tap(f.Platform.Person("Ana"), shown[i].Chat, shown[i].Message, shown[i].Buttons[0].Token)
		shown, answer = f.settle()
		if strings.Contains(answer, "✓") {
			return
		}
	}
	f.t.Fatalf("%q was not saved: %s", text, answer)
}

func (f family) view() view.View {
	houses, err := f.App.Bot.Gate.Households.All(f.App.Bot.DB.Read(f.t.Context()))
	if err != nil {
		f.t.Fatal(err)
	}
	v := view.New(houses[0], houses[0].DayAt(f.Now()))
	v.Viewer = houses[0].FirstOwner()
	return v
}

func newFamily(t *testing.T, language string) family {
	f := family{transcript.NewWorld("telegram", t.TempDir(), testdb.URL(t)), t}
	t.Cleanup(func() {
		if err := f.Close(); err != nil {
			t.Error(err)
		}
	})
	f.Wait(500 * 24 * time.Hour)
	if err := f.Run(); err != nil {
		t.Fatal(err)
	}
	f.confirm("Ana", "/start EUR Europe/Berlin "+language+"-CH")
	f.confirm("Bruno", "/join")
	f.confirm("Cleo", "/join")
	v := f.view()
	for _, text := range []string{
		"/account rename Main to Everyday", "/account add Amex card", "/account add Rainy savings 900", "/account default Everyday",
		"/member role Cleo child",
		"/category rename " + v.Word("category.fun") + " to Treats",
	} {
		f.confirm("Ana", text)
	}
	v = f.view()
	own := func(example string) string { return v.Glossary().FromEnglish(example, nil) }
	f.confirm("Ana", "/budget "+v.Word("category.groceries")+" 300")
	for _, text := range []string{
		strings.Repeat("amazon book 5\n", 105), "amazon coffee 5", strings.Repeat("netflix 5\n", 106), own("hotel 212 #rome"),
		"dinner 90 split", "lent Alex 50", "/budget Treats 60 carry",
		own("/rules add coffee Treats"), own("/category add Hobbies"),
		own("/recurring add rent 800 monthly"), own("/goal add Bike 500"), "/trip EUR #away",
	} {
		f.confirm("Ana", text)
	}
	return f
}

// needsMore lists the examples that act on what the family lacks, and the refusal which shows that their words were understood.
var needsMore = map[string]string{
	"/edit 214 unsplit": "no_change", "/edit 214 public": "no_change", "/separate 214": "nothing_to_separate",
	"/budget suggest": "budget_no_history", "/subscriptions add Netflix": "no_subscription",
	"/member leave": "last_owner", "/chats remove": "last_chat", "/join": "already_member",
	"/logins link Cleo": "has_login", "/remind remove water": "none_yet", "/merge 214 230": "no_entry",
}

// inDirect lists the commands that are for direct messages.
var inDirect = []string{"usage.logins", "usage.keys", "usage.link", "usage.household"}

func TestEveryExampleInTheHelpWorks(t *testing.T) {
	keys := []string{"help.home", "help.loans"}
	for _, topic := range command.Topics() {
		keys = append(keys, "help."+topic.Name)
	}
	for _, known := range command.All() {
		keys = append(keys, "usage."+known.Name)
	}
	for _, language := range lang.Languages() {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			f := newFamily(t, language)
			v := f.view()
			tried := map[string]bool{}
			for _, key := range keys {
				place := f.Platform.Group("home")
				if slices.Contains(inDirect, key) {
					place = f.Platform.Direct(f.Platform.Person("Ana"))
				}
				english := slices.DeleteFunc(lang.For(lang.English).Say(key), isProse)
				for i, span := range slices.DeleteFunc(v.Say(key), isProse) {
					if tried[span.Text] || strings.HasPrefix(span.Text, "tuppence ") { // That is for the command line.
						continue
					}
					tried[span.Text] = true
					_, answer := f.sayIn(place, "Ana", span.Text)
					if fault := faultIn(v, answer, needsMore[english[min(i, len(english)-1)].Text]); fault != "" {
						t.Errorf("%s: %q %s: %s", key, span.Text, fault, models.Shorten(answer, 120))
					}
				}
			}
			if len(tried) < len(keys) {
				t.Errorf("tried only %d examples", len(tried))
			}
		})
	}
}

func isProse(span chat.Span) bool { return span.Use != chat.Typed }

func faultIn(v view.View, answer, wantRefusal string) string {
	// says reports whether the answer has all the words of a message, whatever fills its gaps.
	says := func(key string) bool {
		gap := chat.Text("\x00")
		pieces := strings.Split(v.Locale.Say(key, gap, gap, gap).String(), "\x00")
		return !slices.ContainsFunc(pieces, func(piece string) bool { return !strings.Contains(answer, piece) })
	}
	switch {
	case wantRefusal != "" && !says("refusal."+wantRefusal):
		return fmt.Sprintf("is not refused with %s", wantRefusal)
	case wantRefusal != "":
		return ""
	case answer == "":
		return "gets no answer"
	case says("nothing_saved"), says("not_understood"), says("unknown_command"), says("help.nothing"):
		return "is refused"
	}
	return ""
}
