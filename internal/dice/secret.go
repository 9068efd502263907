// Package dice makes streams of whole numbers that anyone who knows the secret
// can roll again.
package dice

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
)

// Secret is the root of a season's dice.
type Secret [32]byte

// NewSecret returns a secret that nobody can foresee.
func NewSecret() Secret {
	var s Secret
	_, _ = rand.Read(s[:]) // crypto/rand.Read never fails
	return s
}

// Seeded returns the secret that a seed always gives.
func Seeded(seed uint64) Secret {
	return sha256.Sum256(fmt.Appendf(nil, "postmatch seed %d", seed))
}

// ParseSecret reads what Hex wrote.
func ParseSecret(text string) (Secret, error) {
	b, err := hex.DecodeString(text)
	if err != nil || len(b) != len(Secret{}) {
		return Secret{}, fmt.Errorf("a dice secret is 64 hexadecimal digits, not %q", text)
	}
	return Secret(b), nil
}

// Hex is the secret as it is published.
func (s Secret) Hex() string { return hex.EncodeToString(s[:]) }

// String keeps the secret out of logs and error messages.
func (Secret) String() string { return "(secret)" }

// Commitment is the SHA-256 of the secret's 32 bytes, in hexadecimal.
func (s Secret) Commitment() string {
	sum := sha256.Sum256(s[:])
	return hex.EncodeToString(sum[:])
}

// Derive returns HMAC-SHA-256 of the label, from which s cannot be worked out.
func (s Secret) Derive(label string) Secret {
	mac := hmac.New(sha256.New, s[:])
	mac.Write([]byte(label))
	return Secret(mac.Sum(nil))
}
