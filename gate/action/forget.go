package action

import "tuppence/models"

// Forget proposes to remove the category that was learned for a description.
type Forget struct {
	Description string `json:"description"`
}

// Plan implements Action.
func (a *Forget) Plan(s *Planner) error {
	if err := s.require(models.Adult); err != nil {
		return err
	}
	phrase := models.LearnedPhrase(a.Description)
	learned, err := s.Reader.Learned(phrase, 1)
	if err != nil {
		return err
	}
	if len(learned) == 0 || learned[0].Phrase != phrase {
		return models.Refuse("not_learned", models.TextArg(models.Shorten(a.Description, MaxNameChars)))
	}
	s.Forget = append(s.Forget, phrase)
	return nil
}
