package feeds

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Vault encrypts the feeds' secrets with a key that is kept in a file, so that neither the database nor a backup can give them away.
type Vault struct{ KeyFile string }

// minKeyBytes refuses a key file that is empty or was cut short.
const minKeyBytes = 26

// Prepare makes the key if there is none, and checks that it can be used.
func (v Vault) Prepare() error {
	if _, err := os.Stat(v.KeyFile); errors.Is(err, fs.ErrNotExist) {
		if err := v.createKey(); err != nil {
			return fmt.Errorf("feeds.key_file: %w", err)
		}
	}
	_, err := v.cipher()
	return err
}

func (v Vault) createKey() error {
	if err := os.MkdirAll(filepath.Dir(v.KeyFile), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(v.KeyFile, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(file, rand.Text()+rand.Text())
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(v.KeyFile))
	}
	return nil
}

func (v Vault) cipher() (cipher.AEAD, error) {
	text, err := os.ReadFile(v.KeyFile)
	if err != nil {
		return nil, fmt.Errorf("feeds.key_file: %w", err)
	}
	text = bytes.TrimSpace(text)
	if len(text) < minKeyBytes {
		return nil, fmt.Errorf("feeds.key_file: %s is too short to be a key", v.KeyFile)
	}
	key := sha256.Sum256(text)
	block, err := aes.NewCipher(key[:])
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

func (v Vault) seal(secret []byte) (string, error) {
	aead, err := v.cipher()
	if err != nil {
		return "", err
	}
	return base64.StdEncoding.EncodeToString(aead.Seal(nil, nil, secret, nil)), nil
}

func (v Vault) open(sealed string) ([]byte, error) {
	aead, err := v.cipher()
	if err != nil {
		return nil, err
	}
	data, err := base64.StdEncoding.DecodeString(sealed)
	if err != nil {
		return nil, fmt.Errorf("decode the feed's secret: %w", err)
	}
	secret, err := aead.Open(nil, nil, data, nil)
	if err != nil {
		return nil, fmt.Errorf("feeds.key_file: %s is not the key that this feed was added with", v.KeyFile)
	}
	return secret, nil
}
