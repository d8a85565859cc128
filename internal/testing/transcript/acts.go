package transcript

import (
	"cmp"
	"context"
	"flag"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tuppence/bot/chat"
	"tuppence/internal/testing/fakes"
	"tuppence/models"
	"tuppence/models/money"
)

// person is "Ana" for a script's "ana".
func (s *script) person(name string) models.Identity {
	return s.Platform.Person(strings.ToUpper(name[:1]) + name[1:])
}

// place reads the flags -dm and -in GROUP. With neither, people are in the group "home".
func (s *script) place(flags *flag.FlagSet) func(who models.Identity) models.ChatID {
	direct, group := flags.Bool("dm", false, ""), flags.String("in", "home", "")
	return func(who models.Identity) models.ChatID {
		if *direct {
			return s.Platform.Direct(who)
		}
		return s.Platform.Group(*group)
	}
}

// found [CURRENCY ZONE [LOCALE]]: Ana founds a household in the group.
func found(s *script, _ bool, args []string) {
	say(s, false, []string{"ana", "/start " + cmp.Or(strings.Join(args, " "), "EUR Europe/Berlin")})
	tap(s, false, []string{"ana", s.last[len(s.last)-1].Buttons[0].Label})
	reply(s, false, []string{"✓"})
}

// join WHO [Child]: someone asks to join, and Ana lets them in.
func join(s *script, _ bool, args []string) {
	say(s, false, []string{args[0], "/join"})
	tap(s, false, []string{"ana", append(args, s.last[len(s.last)-1].Buttons[0].Label)[1]})
	reply(s, false, []string{"✓"})
}

// say [-dm | -in GROUP] [-mention] [-reply | -reply-to KEPT] [-file NAME,…] [-forwarded DAY] [-rich] WHO TEXT.
// Several files make an album. -forwarded and -rich are for Telegram.
// -reply answers the bot's latest message there. In the text, \n starts a line.
func say(s *script, _ bool, args []string) {
	flags := flag.NewFlagSet("say", flag.ContinueOnError)
	place, mention, upload := s.place(flags), flags.Bool("mention", false, ""), flags.String("file", "", "")
	answers, kept := flags.Bool("reply", false, ""), flags.String("reply-to", "", "")
	forwarded, rich := flags.String("forwarded", "", ""), flags.Bool("rich", false, "")
	args = s.parse(flags, args, 2)
	p := fakes.Post{From: s.person(args[0]), Text: strings.ReplaceAll(args[1], `\n`, "\n"), At: s.Now(), Mention: *mention, Rich: *rich}
	p.Chat, p.ReplyTo = place(p.From), s.kept[*kept].Message
	if *answers {
		p.ReplyTo = s.latest(func(m fakes.Shown) bool { return m.Chat == p.Chat && !m.Note && m.File == nil }).Message
	}
	if *upload != "" {
		files := s.uploads(*upload)
		p.File, p.MoreFiles = files[0], files[1:]
	}
	if *forwarded != "" {
		p.ForwardedFrom = models.Day(*forwarded).Time().Add(12 * time.Hour)
	}
	s.act(func() { s.posts[args[0]] = post{p.Chat, s.Platform.Post(p)} })
}

func (s *script) uploads(names string) (files []*fakes.Upload) {
	kinds := map[string]chat.AttachmentKind{".jpg": chat.Photo, ".png": chat.Photo, ".heic": chat.Photo, ".ogg": chat.Voice}
	for name := range strings.SplitSeq(names, ",") {
		kind := cmp.Or(kinds[filepath.Ext(name)], chat.Document)
		files = append(files, &fakes.Upload{Kind: kind, Name: filepath.Base(name), Data: []byte(s.ts.ReadFile(name))})
	}
	return files
}

// react WHO: on Telegram, someone's latest message gets a late reaction.
func react(s *script, _ bool, args []string) {
	s.act(func() { s.Telegram.React(s.posts[args[0]].chat, s.posts[args[0]].message) })
}

// edit WHO TEXT: someone edits their latest message.
func edit(s *script, _ bool, args []string) {
	s.act(func() { s.Platform.Edit(s.posts[args[0]].chat, s.posts[args[0]].message, args[1]) })
}

func (s *script) latest(fits func(fakes.Shown) bool) fakes.Shown {
	for _, shown := range slices.Backward(s.all) {
		if fits(shown) {
			return shown
		}
	}
	s.ts.Fatalf("the bot has shown no such message")
	return fakes.Shown{}
}

// keep NAME: remembers the latest message with buttons, as it is now.
func keep(s *script, _ bool, args []string) {
	s.kept[args[0]] = s.latest(func(m fakes.Shown) bool { return len(m.Buttons) > 0 })
}

// tap [-kept NAME] [-token TEXT] [-on KEPT] WHO LABEL: presses the latest button with that
// label, even one that has since gone. -token forges its data, and -on sends it from another message.
func tap(s *script, _ bool, args []string) {
	flags := flag.NewFlagSet("tap", flag.ContinueOnError)
	kept, forged, on := flags.String("kept", "", ""), flags.String("token", "", ""), flags.String("on", "", "")
	args = s.parse(flags, args, 2)
	labelled := func(b chat.Button) bool { return b.Label == args[1] }
	shown, ok := s.kept[*kept]
	if !ok {
		shown = s.latest(func(m fakes.Shown) bool { return slices.ContainsFunc(m.Buttons, labelled) })
	}
	i := slices.IndexFunc(shown.Buttons, labelled)
	if i < 0 {
		s.ts.Fatalf("that message has only %s", labels(shown))
	}
	token := cmp.Or(*forged, shown.Buttons[i].Token)
	if *on != "" {
		shown = s.kept[*on]
	}
	s.act(func() { s.Platform.Tap(s.person(args[0]), shown.Chat, shown.Message, token) })
}

// leave WHO: someone leaves the group.
func leave(s *script, _ bool, args []string) {
	s.act(func() { s.Platform.Leave(s.person(args[0]), s.Platform.Group("home")) })
}

// migrate: Telegram makes the group a supergroup.
func migrate(s *script, _ bool, _ []string) {
	s.act(func() { s.Telegram.Migrate(s.person("ana"), s.Telegram.Group("home")) })
}

// later DURATION: time passes, as in "6m" or "31d", and then the schedule and the feeds tick once.
func later(s *script, _ bool, args []string) {
	text, unit := args[0], time.Duration(1)
	if days, ok := strings.CutSuffix(text, "d"); ok {
		text, unit = days+"h", 24
	}
	d, err := time.ParseDuration(text)
	s.ts.Check(err)
	s.act(func() {
		s.Wait(d * unit)
		s.ts.Check(s.App.Schedule.Tick(context.Background()))
		s.ts.Check(s.App.Feeds.Tick(context.Background()))
	})
}

// rates down | up | DAY CURRENCY FIGURE: both sources fail or recover, or the ECB publishes a rate.
func rates(s *script, _ bool, args []string) {
	switch args[0] {
	case "down":
		s.ECB.Down()
		s.Wide.Down()
	case "up":
		s.ECB.Up()
		s.Wide.Up()
	default:
		s.ECB.Set(models.Day(args[0]), money.Currency(args[1]), args[2])
	}
}

// set KEY VALUE: a setting, from the next start.
func set(s *script, _ bool, args []string) {
	section, key, _ := strings.Cut(args[0], ".")
	s.Settings[section] = append(s.Settings[section], key+": "+args[1])
}

// restart: the bot stops, and starts with the next act.
func restart(s *script, _ bool, _ []string) { s.ts.Check(s.Stop()) }

// use telegram | slack: people move to that platform.
func use(s *script, _ bool, args []string) { s.Use(models.Platform(args[0])) }

// unclaimed: the server starts with no owners.
func unclaimed(s *script, _ bool, _ []string) { s.Unclaimed = true }
