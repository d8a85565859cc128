package assist

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tuppence/agent"
	"tuppence/agent/llm"
	"tuppence/agent/tools"
	"tuppence/bot/chat"
	"tuppence/bot/phrase"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
)

// ExpectsCard implements agent.Host.
func (m *modelTurn) ExpectsCard() bool {
	if m.target != nil || m.photo != nil {
		return true
	}
	isSum := func(a tools.Amount) bool { return len(m.read) == 0 || !isSmallCount(a, m.said) }
	reportsPayment := slices.ContainsFunc(m.words.Amounts(m.said), isSum) || m.words.Entries(m.said).Verdict != phrase.Chatter
	answersQuestion := len(m.read) > 0 && (m.words.asksAboutBooks(m.said) || m.words.asksIfAffordable(m.said))
	return reportsPayment && !answersQuestion
}

// answerWithCard shows the card, below any report that was asked for with it. What the model read only to find what to change is not shown.
func (m *modelTurn) answerWithCard() (session.Step, error) {
	_, onlyAdds := m.drafted.(*action.Add)
	pages := slices.DeleteFunc(m.latestPages(), func(page readPage) bool { return !onlyAdds && (page.round < m.round || page.isList) })
	if len(pages) == 0 {
		return m.card, nil
	}
	page, err := m.stacked(pages)
	return session.Steps(session.Show(page), m.card), err
}

// latestPages lists the pages of the last round that read any, and those with a file.
func (m *modelTurn) latestPages() []readPage {
	return slices.DeleteFunc(slices.Clone(m.read), func(page readPage) bool {
		return page.round < m.read[len(m.read)-1].round && len(page.Files) == 0
	})
}

// pagesFor lists the pages that answer the question: the latest, and those earlier ones without which a sentence's figures would not stand.
func (m *modelTurn) pagesFor(sentence string) []readPage {
	pages := slices.Clone(m.read)
	for i := 0; i < len(pages); {
		without := slices.Delete(slices.Clone(pages), i, i+1)
		isLatest := pages[i].round == m.read[len(m.read)-1].round
		if isLatest || len(pages[i].Files) > 0 || !m.standsIn(sentence, without) {
			i++
		} else {
			pages = without
		}
	}
	return pages
}

// stacked is some pages as one, with all their files and the last one's buttons and chart. It says once what they leave out.
func (m *modelTurn) stacked(pages []readPage) (all view.Page, err error) {
	unsaved, err := m.Reader().Public().Unsaved()
	if err != nil {
		return all, fmt.Errorf("sum what is unsaved: %w", err)
	}
	footer, hasFooter := m.View.Unsaved(unsaved), false
	var shown []string
	for _, page := range pages {
		text := fmt.Sprint(page.Reply, page.Files)
		if slices.Contains(shown, text) {
			continue
		}
		shown = append(shown, text)
		if len(all.Blocks) > 0 {
			all.Gap()
		}
		for _, block := range page.Blocks {
			if footer != nil && slices.Equal(block.Line, footer) {
				hasFooter = true
			} else {
				all.Blocks = append(all.Blocks, block)
			}
		}
		all.Files, all.Controls = append(all.Files, page.Files...), page.Controls
		if page.Chart != nil {
			all.Chart = page.Chart
		}
	}
	if hasFooter {
		all.Add(footer)
	}
	return all, nil
}

func isQuestion(outcome agent.Outcome) bool {
	return outcome.Asked || strings.HasSuffix(outcome.Text, "?")
}

// shownText is the model's text as it may be shown, or "". Where a card was expected and nothing was read, only a question passes.
func (m *modelTurn) shownText(outcome agent.Outcome) string {
	evades := m.ExpectsCard() && len(m.read) == 0 && !isQuestion(outcome)
	if evades || len(models.Words(outcome.Text)) == 0 {
		return ""
	}
	return models.OneLine(outcome.Text)
}

// answerWithoutCard shows the pages that answer the question, the model's sentence, and the server's own last line.
func (m *modelTurn) answerWithoutCard(outcome agent.Outcome) (session.Step, error) {
	page, err := m.stacked(m.pagesFor(outcome.Text))
	if err != nil {
		return nil, err
	}
	if outcome.Text != "" {
		page.Add(m.View.Say("card.rationale", chat.Quote(outcome.Text)).Italic())
	}
	page.Add(m.lastLine(outcome))
	if len(outcome.Options) > 0 {
		page.Controls = nil
		page.AddControls(2, m.optionButtons(outcome)...)
	}
	return session.Show(page), nil
}

// lastLine is the server's own word on a turn with no card, or nil where the person asked for nothing to be saved.
func (m *modelTurn) lastLine(outcome agent.Outcome) chat.Line {
	expected, reported, answered := m.ExpectsCard(), len(m.read) > 0, outcome.Text != ""
	triedToChange := slices.ContainsFunc(outcome.Misses, func(miss agent.Miss) bool { return miss.Tool != tools.Show && miss.Tool != tools.Query })
	refusal := m.failure(outcome)
	switch {
	case refusal != nil && (!reported || expected || triedToChange):
		return m.View.Refusal(refusal)
	case !reported && !answered && len(outcome.Misses) > 0 && outcome.Misses[0].Refusal != nil:
		return m.View.Refusal(&models.Refusal{Reason: tools.BadCall})
	case !reported && !answered:
		return m.View.Say("not_understood")
	case expected, triedToChange, !reported && !m.words.isCourtesy(m.said) && !m.words.asksToKnow(m.said):
		return m.View.Say("nothing_saved")
	}
	return nil
}

// failure is what the person should hear of a turn that went wrong: why it stopped, or why its proposal cannot be made.
func (m *modelTurn) failure(outcome agent.Outcome) *models.Refusal {
	if refusal, ok := errors.AsType[*models.Refusal](outcome.Failure); ok {
		return refusal
	}
	if outcome.Failure != nil {
		m.Log.Warn("the model failed", "error", outcome.Failure)
		failure, ok := errors.AsType[*llm.Error](outcome.Failure)
		switch {
		case ok && failure.Kind == llm.ContextFull:
			return &models.Refusal{Reason: "model_context"}
		case ok && failure.Kind == llm.Refused && m.photo != nil:
			return &models.Refusal{Reason: "model_blind"}
		}
		return &models.Refusal{Reason: "model_down"}
	}
	for _, miss := range slices.Backward(outcome.Misses) {
		if miss.Refusal != nil && !isQuestion(outcome) && isForPerson(miss.Refusal) {
			return miss.Refusal
		}
	}
	return nil
}

// isForPerson tells a refusal of what the person wants from one of how the model put it.
func isForPerson(refusal *models.Refusal) bool {
	forModel := []models.Reason{tools.BadCall, "unknown_name", "ambiguous_name", "none_yet", "unknown_words", "bad_date", "unclear_date", "needs_period"}
	return !slices.Contains(forModel, refusal.Reason) && !session.IsUsage(refusal)
}
