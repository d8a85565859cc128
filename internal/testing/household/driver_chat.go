package household

import (
	"fmt"
	"slices"
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/lang"
	"tuppence/internal/testing/fakes"
)

// Say sends a message to the bot in the household's group, and returns all that the bot showed.
func (d *Driver) Say(who, text string) ([]fakes.Shown, error) {
	return d.send(d.post(who, text))
}

// Tap presses the button with that label, and returns all that the bot showed.
func (d *Driver) Tap(who string, card fakes.Shown, label string) ([]fakes.Shown, error) {
	i := buttonIndex(card, label)
	if i < 0 {
		return nil, fmt.Errorf("no button %q on: %s", label, describe(card))
	}
	d.World.Platform.Tap(d.World.Platform.Person(who), card.Chat, card.Message, card.Buttons[i].Token)
	return d.World.Settle()
}

// Word is the bot's wording for a key, in the household's language.
func (d *Driver) Word(key string) string {
	return lang.For(d.Year.Country.Locale).Word(key)
}

func (d *Driver) post(who, text string) fakes.Post {
	platform := d.World.Platform
	return fakes.Post{From: platform.Person(who), Chat: platform.Group("home"), Text: text, At: d.World.Now(), Mention: !strings.HasPrefix(text, "/")}
}

func (d *Driver) send(post fakes.Post) ([]fakes.Shown, error) {
	d.World.Platform.Post(post)
	return d.World.Settle()
}

// cardFor sends a message that must be answered with a card.
func (d *Driver) cardFor(post fakes.Post) (fakes.Shown, error) {
	shown, err := d.send(post)
	if err != nil {
		return fakes.Shown{}, err
	}
	card, found := d.lastCard(shown)
	if !found {
		return card, fmt.Errorf("%q got no card: %s", post.Text, describe(shown...))
	}
	return card, nil
}

// save taps a button that must be answered with a receipt.
func (d *Driver) save(who string, card fakes.Shown, label string) error {
	shown, err := d.Tap(who, card, label)
	if err != nil {
		return err
	}
	if !saved(shown) {
		return fmt.Errorf("%s got no receipt: %s", describe(card), describe(shown...))
	}
	return nil
}

func (d *Driver) isCard(m fakes.Shown) bool { return buttonIndex(m, d.Word("button.cancel")) >= 0 }

func (d *Driver) lastCard(shown []fakes.Shown) (fakes.Shown, bool) {
	for _, m := range slices.Backward(shown) {
		if d.isCard(m) {
			return m, true
		}
	}
	return fakes.Shown{}, false
}

func saved(shown []fakes.Shown) bool {
	return slices.ContainsFunc(shown, func(m fakes.Shown) bool { return strings.Contains(m.Text, "✓") })
}

func buttonIndex(m fakes.Shown, label string) int {
	return slices.IndexFunc(m.Buttons, func(b chat.Button) bool { return b.Label == label })
}

func describe(shown ...fakes.Shown) string {
	var text strings.Builder
	for _, m := range shown {
		fmt.Fprintf(&text, "%q", m.Text)
		for _, button := range m.Buttons {
			fmt.Fprintf(&text, "[%s]", button.Label)
		}
	}
	return text.String()
}
