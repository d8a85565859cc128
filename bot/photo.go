package bot

import (
	"net/http"
	"slices"

	"tuppence/agent/llm"
	"tuppence/bot/phrase"
	"tuppence/gate/action"
	"tuppence/models"
)

// maxRequestWords tells "receipt" or "add this receipt" from talk that happens to mention one.
const maxRequestWords = 4

// callsItReceipt reports whether a photo's caption asks for it to be read.
func (t *turn) callsItReceipt() bool {
	words := models.Words(t.event.Text)
	return len(words) <= maxRequestWords && slices.ContainsFunc(words, func(word string) bool { return t.view.Lists("words.receipt", word) })
}

// photo makes a card from a photo's caption or, if the rules cannot read one, from the picture. The card keeps the picture.
func (t *turn) photo(caption string) (step, error) {
	reading := t.words().Entries(caption)
	switch {
	case reading.Verdict == phrase.Faulty:
		return nil, reading.Fault
	case reading.Verdict == phrase.Entries:
		if _, err := t.fetchPicture(); err != nil {
			t.ask.Remarks = append(t.ask.Remarks, models.NewMessage("note.no_picture"))
		}
		return t.propose(action.NewAdd(reading.Drafts...))
	case reading.Verdict == phrase.Chatter && !t.addressed() && !t.callsItReceipt():
		return nil, nil
	case t.parts.Agent == nil:
		return nil, models.Refuse("no_vision")
	}
	t.ask.Origin = models.FromPhoto
	picture, err := t.fetchPicture()
	if err != nil {
		return nil, err
	}
	return t.consult(caption, picture, nil)
}

// fetchPicture downloads the photo, and has the turn's card keep it.
func (t *turn) fetchPicture() (*llm.Image, error) {
	data, err := t.downloadMedia()
	if err != nil {
		return nil, err
	}
	mediaType := http.DetectContentType(data)
	if !slices.Contains([]string{"image/jpeg", "image/png", "image/webp"}, mediaType) {
		return nil, models.Refuse("bad_picture")
	}
	t.picture = data
	return &llm.Image{MediaType: mediaType, Data: data}, nil
}
