package bot

import (
	"tuppence/bot/chat"
	"tuppence/bot/phrase"
)

// acceptsUnaddressed reports whether a group message that is not addressed to the bot is for it all the same.
func (t *turn) acceptsUnaddressed() (bool, error) {
	if t.tooLong() {
		return false, nil
	}
	if t.overhearsMedia() {
		return true, nil
	}
	if charge := isCharge(t.event.Text); charge || t.event.Kind == chat.Edit || t.event.ReplyTo != "" {
		patch := t.words().Patch(t.event.Text).Verdict
		// The card that a charge is for may itself still be waiting for a rate source.
		if charge && t.member.Active() && patch == phrase.Entries {
			return true, nil
		}
		if patch != phrase.Chatter {
			if target, err := t.correctable(); target != nil || err != nil {
				return err == nil, err
			}
		}
	}
	verdict := t.words().Entries(t.event.Text).Verdict
	return verdict == phrase.Entries || verdict != phrase.Chatter && t.member.Active(), nil
}

// overhearsMedia reports whether a group's photo or voice note is for the bot, though not addressed to it.
func (t *turn) overhearsMedia() bool {
	return t.member.Active() && (t.carries(chat.Photo) && t.callsItReceipt() ||
		t.carries(chat.Voice) && t.house.GroupVoice && t.parts.Speech != nil)
}
