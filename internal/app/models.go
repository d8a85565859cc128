package app

import (
	"tuppence/agent"
	"tuppence/agent/llm"
	"tuppence/internal/config"
)

// newAgent is nil unless a model is named.
func newAgent(c config.LLM) *agent.Agent {
	if c.Model == "" {
		return nil
	}
	return &agent.Agent{Timeout: c.Timeout, Model: ChatModel(c)}
}

// ChatModel is the client for the model that is named.
func ChatModel(c config.LLM) *llm.Chat {
	return llm.NewChat(llm.Options{
		Server:    llm.Server{BaseURL: c.BaseURL, APIKey: c.APIKey.Reveal(), Model: c.Model, Timeout: c.Timeout},
		MaxTokens: c.MaxTokens, TokenLimitField: c.TokenLimitField, Temperature: c.Temperature, ReasoningEffort: c.ReasoningEffort,
	})
}

// newSpeech is nil unless a speech model is named.
func newSpeech(c config.Config) *llm.Speech {
	if c.Speech.Model == "" {
		return nil
	}
	return llm.NewSpeech(llm.Server{BaseURL: c.Speech.BaseURL, APIKey: c.Speech.APIKey.Reveal(), Model: c.Speech.Model, Timeout: c.LLM.Timeout})
}
