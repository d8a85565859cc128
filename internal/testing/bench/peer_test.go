package bench

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"slices"
	"strings"
	"testing"

	"tuppence/models"
)

// peer is a running ezBookkeeping and, once signed in, one user's books in it.
type peer struct {
	address string
	process process
	client  *http.Client
	token   string
	// ids holds the IDs of accounts, categories and tags, by name.
	ids map[string]string
}

func newPeer(address string, pid process) *peer {
	return &peer{address: address, process: pid, client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 16}}}
}

func (p *peer) send(method, path, contentType string, body []byte) ([]byte, error) {
	request, err := http.NewRequest(method, "http://"+p.address+"/api/"+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = http.Header{"Authorization": {"Bearer " + p.token}, "Content-Type": {contentType}, "X-Timezone-Offset": {"0"}}
	response, err := p.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("the peer refused %s: %s", path, answer)
	}
	return answer, err
}

func (p *peer) get(path, want string) error {
	answer, err := p.send(http.MethodGet, path, "", nil)
	if err == nil && !bytes.Contains(answer, []byte(want)) {
		err = expect(string(answer), want)
	}
	return err
}

// call posts a request, or gets a path if there is none, and decodes the result.
func call[T any](p *peer, path string, request any) (T, error) {
	var answer struct{ Result T }
	method := http.MethodPost
	body, err := json.Marshal(request)
	if request == nil {
		method, body = http.MethodGet, nil
	}
	if err == nil {
		body, err = p.send(method, path, "application/json", body)
	}
	if err == nil {
		err = json.Unmarshal(body, &answer)
	}
	return answer.Result, err
}

type (
	fields     map[string]any
	peerSignIn struct{ Token string }
	peerRecord struct {
		ID, Name      string
		SubCategories []peerRecord
	}
)

// user signs in, first making the user, with the accounts, categories and tags of our households, if there is none.
func (p peer) user(b *testing.B, name string) *peer {
	const password = "benchmark"
	signedIn, err := call[peerSignIn](&p, "register.json", fields{
		"username": name, "email": name + "@example.com", "nickname": name, "password": password,
		"language": "en", "defaultCurrency": "EUR", "categories": []fields{},
	})
	p.token = signedIn.Token
	if err == nil {
		p.setUp(b)
	} else {
		p.token = must(call[peerSignIn](&p, "authorize.json", fields{"loginName": name, "password": password}))(b).Token
	}
	records := slices.Concat(must(call[[]peerRecord](&p, "v1/accounts/list.json", nil))(b),
		must(call[[]peerRecord](&p, "v1/transaction/tags/list.json", nil))(b))
	for _, groups := range must(call[map[string][]peerRecord](&p, "v1/transaction/categories/list.json", nil))(b) {
		records = append(records, groups[0].SubCategories...)
	}
	p.ids = map[string]string{"": "0"}
	for _, record := range records {
		p.ids[record.Name] = record.ID
	}
	return &p
}

func (p *peer) newUser(b *testing.B) *peer { return p.user(b, "u"+strings.ToLower(rand.Text())) }

const transferCategory = "Moves"

func (p *peer) setUp(b *testing.B) {
	add := func(path, name string, request fields) string {
		request["name"], request["icon"], request["color"] = name, "1", "000000"
		return must(call[peerRecord](p, "v1/"+path+"/add.json", request))(b).ID
	}
	for _, name := range accounts {
		add("accounts", name, fields{"category": 2, "type": 1, "currency": "EUR", "balance": "0"})
	}
	for _, name := range tags {
		add("transaction/tags", name, fields{})
	}
	expenses := slices.DeleteFunc(slices.Clone(categories), func(name string) bool { return name == "Salary" })
	for i, names := range [][]string{{"Salary"}, expenses, {transferCategory}} {
		parent := add("transaction/categories", "All", fields{"type": i + 1})
		for _, name := range names {
			add("transaction/categories", name, fields{"type": i + 1, "parentId": parent})
		}
	}
}

// peerEntry is what the peer saves, and also what it reads out of a file.
type peerEntry struct {
	Type     int      `json:"type"`
	Category string   `json:"categoryId"`
	Time     int64    `json:"time"`
	Account  string   `json:"sourceAccountId"`
	To       string   `json:"destinationAccountId,omitempty"`
	Amount   int64    `json:"sourceAmount"`
	Received int64    `json:"destinationAmount,omitempty"`
	Tags     []string `json:"tagIds,omitempty"`
	Comment  string   `json:"comment"`
}

func (p *peer) entry(r row) peerEntry {
	e := peerEntry{Type: 3, Category: p.ids[r.category], Time: r.at.Unix(), Account: p.ids[r.account], Amount: r.minor, Comment: r.description}
	switch r.kind {
	case models.Income:
		e.Type = 2
	case models.Transfer:
		e.Type, e.Category, e.To, e.Received = 4, p.ids[transferCategory], p.ids[r.to], r.minor
	}
	if r.tag != "" {
		e.Tags = []string{p.ids[r.tag]}
	}
	return e
}

func (p *peer) save(r row) error {
	_, err := call[struct{}](p, "v1/transactions/add.json", p.entry(r))
	return err
}

func (p *peer) saveAll(entries []peerEntry) error {
	saved, err := call[int](p, "v1/transactions/import.json", fields{"transactions": entries})
	if err == nil && saved != len(entries) {
		err = fmt.Errorf("the peer saved %d of %d entries", saved, len(entries))
	}
	return err
}

// seeded gives the books of n entries, adding whichever of them an earlier run has not.
func (p *peer) seeded(b *testing.B, n int) *peer {
	p = p.user(b, fmt.Sprint("ledger", n))
	have := must(call[struct{ TotalCount int }](p, "v1/transactions/count.json", nil))(b).TotalCount
	if have >= n {
		return p
	}
	for batch := range slices.Chunk(slices.Collect(ledger(n))[have:], models.MaxBatch) {
		entries := make([]peerEntry, len(batch))
		for i, r := range batch {
			entries[i] = p.entry(r)
		}
		check(b, p.saveAll(entries))
	}
	return p
}

// importFile does what the peer's web page does: it has the file read, and sends back what was found.
func (p *peer) importFile(file []byte) error {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	// Writing to a buffer cannot fail.
	_ = form.WriteField("fileType", "ezbookkeeping_csv")
	part, _ := form.CreateFormFile("file", "bank.csv")
	_, _ = part.Write(file)
	_ = form.Close()
	var found struct{ Result struct{ Items []peerEntry } }
	answer, err := p.send(http.MethodPost, "v1/transactions/parse_import.json", form.FormDataContentType(), body.Bytes())
	if err == nil {
		err = json.Unmarshal(answer, &found)
	}
	if err != nil {
		return err
	}
	return p.saveAll(found.Result.Items)
}

// peerBankFile is bankFile in the peer's own columns.
func peerBankFile(rows []row) []byte {
	file := bytes.NewBufferString("Time,Timezone,Type,Category,Sub Category,Account,Account Currency,Amount,Account2,Account2 Currency,Account2 Amount,Description\n")
	for _, r := range rows {
		kind := "Expense"
		if r.kind == models.Income {
			kind = "Income"
		}
		fmt.Fprintf(file, "%s,+00:00,%s,All,%s,Main,EUR,%s,,,,%s\n", r.at.Format("2006-01-02 15:04:05"), kind, r.category, r.amount(), r.description)
	}
	return file.Bytes()
}
