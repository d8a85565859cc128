package transcript

import (
	"flag"
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/command"
	"tuppence/bot/lang"
	"tuppence/internal/testing/fakes"
)

// sweep [-dm] WHO ARGS…: someone sends every command there is: bare, as in each
// of its examples, and with each of the arguments. It all counts as one act, and nothing is confirmed.
func sweep(s *script, _ bool, args []string) {
	flags := flag.NewFlagSet("sweep", flag.ContinueOnError)
	place := s.place(flags)
	s.ts.Check(flags.Parse(args))
	who := s.person(flags.Arg(0))
	s.act(func() {
		for _, known := range command.All() {
			texts := []string{"/" + known.Name}
			for _, span := range lang.For(lang.English).Say("usage." + known.Name) {
				if span.Use == chat.Typed && strings.HasPrefix(span.Text, "/") && span.Text != texts[0] {
					texts = append(texts, span.Text)
				}
			}
			for _, arg := range flags.Args()[1:] {
				texts = append(texts, texts[0]+" "+arg)
			}
			for _, text := range texts {
				s.Platform.Post(fakes.Post{From: who, Chat: place(who), Text: text, At: s.Now()})
			}
		}
	})
}

// seen PATTERN…: anything that the latest act showed, in text, on a button or in a file that is not a picture.
func seen(s *script, negated bool, args []string) {
	s.match(s.gather(func(m fakes.Shown) string {
		if m.File != nil && !m.File.Picture {
			m.Text += "\n" + m.File.Name + "\n" + strings.ToValidUTF8(string(m.File.Data), "")
		}
		return m.Text + "\n" + labels(m)
	}), negated, args)
}
