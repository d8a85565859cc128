package fakefeeds

import (
	"crypto"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"time"
)

// What the one registered application and the one bank are called.
const (
	ApplicationID = "11111111-2222-4333-8444-555555555555"
	RedirectURL   = "https://household.example/back"
	BankName      = "Fake Bank"
	BankCountry   = "DE"
)

// MaxConsent is the bank's maximum. Asking for exactly that fails.
const MaxConsent = 90 * 24 * time.Hour

var applicationKey = sync.OnceValue(func() *rsa.PrivateKey {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		panic(err)
	}
	return key
})

// KeyPEM is the application's private key, as PKCS#1 or else as PKCS#8.
func KeyPEM(pkcs1 bool) string {
	if pkcs1 {
		return string(pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(applicationKey())}))
	}
	der, err := x509.MarshalPKCS8PrivateKey(applicationKey())
	if err != nil {
		panic(err)
	}
	return string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der}))
}

// EnableBanking stands in for that service. Its references are absent, "0" or new at each request, and
// its second page is always empty. Set its fields inside Bank.Locked.
type EnableBanking struct {
	*httptest.Server
	// IgnoresFilters sends every line, whatever its status and date.
	IgnoresFilters bool
	// RejectsKeys refuses its own continuation keys, and RepeatsKeys never gets past a page.
	RejectsKeys, RepeatsKeys bool
	// HidesEarliest leaves the usable date out of a 422.
	HidesEarliest bool
	// Sparse gives no booking date and no other party, and only the available balance.
	Sparse bool
	// Limited answers as if the day's fetches were used up, and Revoked as if the holder had withdrawn the consent.
	Limited, Revoked bool
	// Fetches counts the first pages that were asked for.
	Fetches int

	bank     *Bank
	pending  map[string]*session
	sessions []*session
}

type session struct {
	id, state             string
	validUntil, startedAt time.Time
	closed                bool
	// fetched holds the last day's fetches of each account and kind.
	fetched map[string][]time.Time
}

// NewEnableBanking starts the stand-in.
func NewEnableBanking(bank *Bank) *EnableBanking {
	s := &EnableBanking{bank: bank, pending: map[string]*session{}}
	mux := http.NewServeMux()
	for pattern, handler := range map[string]http.HandlerFunc{
		"GET /aspsps": s.banks, "POST /auth": s.authorise, "POST /sessions": s.startSession,
		"GET /sessions/{id}": s.session, "DELETE /sessions/{id}": s.session,
		"GET /accounts/{uid}/transactions": s.transactions, "GET /accounts/{uid}/balances": s.balances,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if why := s.checkRequest(r); why != "" {
				s.refuse(w, http.StatusUnauthorized, "UNAUTHORIZED_ACCESS", why)
				return
			}
			handler(w, r)
		})
	}
	s.Server = bank.serve(mux)
	return s
}

func (s *EnableBanking) refuse(w http.ResponseWriter, status int, code string, detail any) {
	s.bank.answer(w, status, object{"message": strings.ToLower(strings.ReplaceAll(code, "_", " ")), "code": status, "error": code, "detail": detail})
}

// checkRequest verifies the token by hand, so that it shares no library with the client.
func (s *EnableBanking) checkRequest(r *http.Request) (whyNot string) {
	for name := range r.Header {
		if strings.HasPrefix(name, "Psu-") {
			s.bank.fault("Enable Banking: %s claims that the holder is present", name)
		}
	}
	token, _ := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	parts := strings.Split(token, ".")
	if len(parts) != 3 {
		return "no token"
	}
	var decoded [3][]byte
	for i, part := range parts {
		decoded[i], _ = base64.RawURLEncoding.DecodeString(part)
	}
	var header struct{ Typ, Alg, Kid string }
	var claims struct {
		Iss, Aud string
		Iat, Exp int64
	}
	digest, now := sha256.Sum256([]byte(parts[0]+"."+parts[1])), s.bank.Now().Unix()
	switch {
	case json.Unmarshal(decoded[0], &header) != nil || header.Typ != "JWT" || header.Alg != "RS256" || header.Kid != ApplicationID:
		return "wrong header"
	case json.Unmarshal(decoded[1], &claims) != nil || claims.Iss != "enablebanking.com" || claims.Aud != "api.enablebanking.com":
		return "wrong claims"
	case claims.Iat > now || claims.Exp <= now || claims.Exp-claims.Iat > secondsInDay:
		return "wrong lifetime"
	case rsa.VerifyPKCS1v15(&applicationKey().PublicKey, crypto.SHA256, digest[:], decoded[2]) != nil:
		return "wrong signature"
	}
	return ""
}

func (s *EnableBanking) banks(w http.ResponseWriter, r *http.Request) {
	banks := []object{}
	if r.URL.Query().Get("country") == BankCountry {
		banks = append(banks, object{
			"name": BankName, "country": BankCountry, "maximum_consent_validity": int(MaxConsent.Seconds()), "required_psu_headers": []string{"psu-ip-address"},
		})
	}
	s.bank.answer(w, http.StatusOK, object{"aspsps": banks})
}

func (s *EnableBanking) authorise(w http.ResponseWriter, r *http.Request) {
	var asked struct {
		Access struct {
			ValidUntil time.Time `json:"valid_until"`
		}
		ASPSP    struct{ Name, Country string }
		State    string
		Redirect string `json:"redirect_url"`
		PSUType  string `json:"psu_type"`
	}
	err := json.NewDecoder(r.Body).Decode(&asked)
	length := asked.Access.ValidUntil.Sub(s.bank.Now())
	switch {
	case err != nil || asked.State == "" || asked.PSUType != "personal" || length <= 0 || length >= MaxConsent-time.Minute:
		s.refuse(w, http.StatusUnprocessableEntity, "WRONG_REQUEST_PARAMETERS", nil)
	case asked.ASPSP.Name != BankName || asked.ASPSP.Country != BankCountry:
		s.refuse(w, http.StatusUnprocessableEntity, "WRONG_ASPSP_PROVIDED", nil)
	case asked.Redirect != RedirectURL:
		s.refuse(w, http.StatusBadRequest, "REDIRECT_URI_NOT_ALLOWED", nil)
	default:
		code := rand.Text()
		s.pending[code] = &session{state: asked.State, validUntil: asked.Access.ValidUntil, fetched: map[string][]time.Time{}}
		s.bank.answer(w, http.StatusOK, object{"url": s.URL + "/consent/" + code})
	}
}

// Consent is the holder at the bank's page. It gives the address at which their browser ends up.
func (s *EnableBanking) Consent(page string) (returnedTo string) {
	_, code, _ := strings.Cut(page, "/consent/")
	s.bank.Locked(func() {
		query := url.Values{"error": {"access_denied"}}
		if started := s.pending[code]; started != nil {
			query = url.Values{"code": {code}, "state": {started.state}}
		}
		returnedTo = RedirectURL + "?" + query.Encode()
	})
	return returnedTo
}

func (s *EnableBanking) startSession(w http.ResponseWriter, r *http.Request) {
	var asked struct{ Code string }
	err := json.NewDecoder(r.Body).Decode(&asked)
	started := s.pending[asked.Code]
	if err != nil || started == nil {
		s.refuse(w, http.StatusUnprocessableEntity, "WRONG_AUTHORIZATION_CODE", nil)
		return
	}
	delete(s.pending, asked.Code)
	started.id, started.startedAt, s.Revoked = rand.Text(), s.bank.Now(), false
	s.sessions = append(s.sessions, started)
	accounts := []object{}
	for i, a := range s.bank.accounts {
		accounts = append(accounts, object{
			"uid": started.uid(i), "identification_hash": fmt.Sprintf("hash/%d=", i), "name": a.Name, "currency": a.Currency,
			"account_id": object{"iban": fmt.Sprintf("DE0000000000000000%04d", 1000+i)},
		})
	}
	s.bank.answer(w, http.StatusOK, object{"session_id": started.id, "access": object{"valid_until": started.validUntil}, "accounts": accounts})
}

func (s *session) uid(account int) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, s.id, account)))[:32]
}

// OpenSessions lists the IDs of the sessions that nobody has closed.
func (s *EnableBanking) OpenSessions() (ids []string) {
	s.bank.Locked(func() {
		for _, one := range s.sessions {
			if !one.closed {
				ids = append(ids, one.id)
			}
		}
	})
	return ids
}

// admit refuses a session that has ended.
func (s *EnableBanking) admit(w http.ResponseWriter, one *session) bool {
	switch {
	case one.closed:
		s.refuse(w, http.StatusUnauthorized, "CLOSED_SESSION", nil)
	case s.Revoked:
		s.refuse(w, http.StatusUnauthorized, "REVOKED_SESSION", nil)
	case !s.bank.Now().Before(one.validUntil):
		s.refuse(w, http.StatusUnauthorized, "EXPIRED_SESSION", "session "+one.id)
	default:
		return true
	}
	return false
}

func (s *EnableBanking) session(w http.ResponseWriter, r *http.Request) {
	for _, one := range s.sessions {
		if one.id != r.PathValue("id") {
			continue
		}
		if s.admit(w, one) {
			s.bank.answer(w, http.StatusOK, object{"status": "AUTHORIZED", "message": "OK"})
		}
		one.closed = one.closed || r.Method == http.MethodDelete
		return
	}
	s.refuse(w, http.StatusNotFound, "SESSION_DOES_NOT_EXIST", nil)
}
