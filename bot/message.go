package bot

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"tuppence/bot/chat"
	"tuppence/bot/command"
	"tuppence/bot/phrase"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
)

// MaxMessageChars is the longest message that is read. It is Telegram's own limit.
const MaxMessageChars = 4096

func (t *turn) tooLong() bool { return utf8.RuneCountInString(t.event.Text) > MaxMessageChars }

// message routes a new or edited message.
func (t *turn) message() (step, error) {
	// Some keyboards, and pasting, put an invisible mark before a command's slash.
	text := strings.TrimSpace(strings.TrimLeftFunc(t.event.Text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }))
	if t.tooLong() && t.member.Active() && t.addressed() {
		return nil, models.Refuse("long_message", models.NumberArg(MaxMessageChars))
	} else if t.tooLong() {
		return nil, nil
	}
	if t.event.Kind == chat.Edit && t.member.Active() {
		if same, err := t.recallEarlier(); same || err != nil {
			return nil, err
		}
	} else if t.member.Active() && t.event.Message != "" {
		// A message that a platform delivers late may have been overtaken by its own edit.
		if p, _, err := t.reader().ProposalForMessage(t.event.Chat, t.event.Message); p != nil && p.AskerID == t.member.ID || err != nil {
			return nil, err
		}
	}

	name, args := command.Cut(text)
	name, slashed := strings.CutPrefix(name, "/")
	// On some platforms a command is a word after a mention. Words that turn out not to fit it are read as any others.
	forModel := t.parts.Agent != nil && strings.HasSuffix(args, "?")
	if known, ok := command.Named(name); ok && (slashed || t.addressed() && t.event.Attachment == nil && !forModel && !t.spendsOn(known, text)) {
		do, err := t.command(known, args, "")
		if refusal := (*models.Refusal)(nil); slashed || args == "" || !errors.As(err, &refusal) || refusal.Reason != command.Usage {
			return do, err
		}
		t.enter(t.house)
		if t.member.Active() && t.parts.Agent == nil && t.words().Entries(text).Verdict != phrase.Entries {
			// "category Fun" is also a correction.
			if fix, fault := t.correction(text); fix != nil {
				return fix, fault
			}
			return nil, err
		}
	}
	switch {
	case !t.member.Active():
		return t.stranger(text)
	case slashed:
		return say(t.view.Say("unknown_command")), nil
	}
	return t.readAny(text)
}

func (t *turn) command(known command.Command, args, page string) (step, error) {
	t.ask.Origin, t.ask.Action = models.FromCommand, known.Name
	switch {
	case known.Name == "start":
		return t.start(args)
	case known.Name == "link":
		return t.link(args)
	case known.Name == "join" && args != "" && t.member.Active():
		return nil, models.Refuse(command.Usage, models.TermArg("usage.join"))
	case known.Name == "join" && t.house != nil:
		return t.join("")
	case !t.member.Active():
		return t.stranger("")
	case known.Name == "household":
		return t.chooseHouse(args)
	case known.Name == importCommand && t.carries(chat.Document):
		return t.statement(t.event.Text)
	case known.Name == "undo" && args == "" && t.event.ReplyTo != "":
		// In reply to a receipt it means that receipt, not the latest.
		if p, _, err := t.reader().ProposalForMessage(t.event.Chat, t.event.ReplyTo); err != nil {
			return nil, err
		} else if p != nil {
			args = view.UndoArgs(p.ID)
		}
	}
	answer, err := known.Answer(&command.Call{
		Ctx: t.ctx, Args: args, Page: page, Chat: t.event.Chat, Reader: t.reader(), View: t.view, Words: t.words(), Rates: t.parts.Rates,
	})
	if err != nil {
		return nil, err
	} else if answer.Action != nil {
		return t.propose(answer.Action)
	}
	return t.reportPage(answer.Page), nil
}

// read takes a member's words as a correction or as entries, by rule. What the rules cannot read goes to the model.
func (t *turn) read(text string) (step, error) {
	if do, err := t.correction(text); do != nil || err != nil {
		return do, err
	}
	switch reading := t.words().Entries(text); {
	case reading.Verdict == phrase.Entries:
		return t.propose(action.NewAdd(reading.Drafts...))
	case reading.Verdict == phrase.Faulty:
		return nil, reading.Fault
	case t.parts.Agent != nil && text != "" && (reading.Verdict == phrase.Unreadable || t.addressed()):
		return t.consult(text, nil, nil)
	case reading.Verdict == phrase.Unreadable:
		return nil, models.Refuse("unreadable")
	case t.addressed():
		return say(t.view.Say("not_understood")), nil
	}
	return nil, nil
}
