package app

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/config"
)

const (
	lockFile    = "lock"
	addressFile = "address"
)

// LockHome locks a data directory exclusively, until the lock is closed or the process ends.
func LockHome(ctx context.Context, home config.Home) (*flock.Flock, error) {
	// isLocked holds the lock briefly, so a single attempt can fail spuriously.
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	lock := flock.New(home.Path(lockFile))
	_, err := lock.TryLockContext(ctx, 20*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, apperr.Conflict("app.already_running", "home", home)
	} else if err != nil {
		return nil, fmt.Errorf("lock %s: %w", home, err)
	}
	_ = os.Remove(home.Path(addressFile)) // It exists only after a crash.
	return lock, nil
}

// writeAddressFile stores the address that LocateDaemon reads. The temporary file has
// a fixed name, so the next start overwrites one that a crash left.
func writeAddressFile(home config.Home, address string) error {
	tempPath := home.Path(addressFile + ".new")
	if err := os.WriteFile(tempPath, []byte(address+"\n"), 0o600); err != nil {
		return err
	}
	return os.Rename(tempPath, home.Path(addressFile))
}

// LocateDaemon returns the base URL of the daemon that is running on home. The address
// file is valid only while the lock is held: after a crash, another server may own the port.
func LocateDaemon(home config.Home) (string, error) {
	address, err := os.ReadFile(home.Path(addressFile))
	if err != nil || !isLocked(home) {
		return "", apperr.Unavailable("app.not_running", "home", home)
	}
	return strings.TrimSpace(string(address)), nil
}

func isServing(home config.Home) bool {
	_, err := LocateDaemon(home)
	return err == nil
}

func isLocked(home config.Home) bool {
	lock := flock.New(home.Path(lockFile))
	defer lock.Close()
	acquired, err := lock.TryRLock()
	return !acquired && err == nil
}

// Start-up needs disk space for the write-ahead log and the address file. A running
// daemon reserves reserveBytes in a file, so that it can restart on a full disk.
const (
	reserveFile  = "reserve"
	reserveBytes = 2 << 20
)

func releaseReserve(home config.Home) {
	_ = os.Remove(home.Path(reserveFile)) // If the space was needed, start-up reports the full disk.
}

// allocateReserve writes the reserve file, or as much of it as fits.
func allocateReserve(home config.Home) error {
	if info, err := os.Stat(home.Path(reserveFile)); err == nil && info.Size() == reserveBytes {
		return nil
	}
	randomBytes := make([]byte, reserveBytes) // A compressing file system would not allocate space for zeros.
	rand.Read(randomBytes)
	return os.WriteFile(home.Path(reserveFile), randomBytes, 0o600)
}
