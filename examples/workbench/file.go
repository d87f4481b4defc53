package workbench

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/graphgames/graphgames/internal/atomicfile"
	"github.com/graphgames/graphgames/solve/check/strategy"
)

// checkFiles finds out before a search, which may take days, if its result could not be saved.
func (a *app) checkFiles() error {
	switch {
	case a.checkpointEvery != 0 && a.checkpoint == "":
		return usagef("-checkpoint-every needs -checkpoint")
	case a.checkpoint != "" && a.solver != "dfs" && a.solver != "dfpn":
		return usagef("-checkpoint needs -solver dfs or dfpn")
	case a.proof == "":
		return nil
	case a.checkpoint != "" && sameFile(a.proof, a.checkpoint):
		return usagef("-proof and -checkpoint name the same file")
	}
	if err := atomicfile.Check(a.proof); err != nil {
		return fmt.Errorf("cannot write the certificate %s: %w", a.proof, err)
	}
	return a.checkKind()
}

// checkKind refuses to replace a file that has something other than a certificate.
func (a *app) checkKind() error {
	if info, err := os.Stat(a.proof); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil
	}
	f, err := os.Open(a.proof)
	if err != nil {
		return err
	}
	defer f.Close()
	head, err := io.ReadAll(io.LimitReader(f, int64(len(strategy.Magic))))
	if err == nil && string(head) != "ggproof" && string(head) != strategy.Magic {
		return usagef("-proof would replace %s, which is not a certificate; choose another name, or remove the file", a.proof)
	}
	return err
}

// writeProof lets the result out first, since a certificate can take longer than the search.
func (a *app) writeProof(ctx context.Context, write func(io.Writer) error) error {
	if err := a.flush(); err != nil {
		return err
	}
	err := awaitFile(ctx, a.proof, func() error {
		return atomicfile.Write(a.proof, func(w io.Writer) error {
			return cmp.Or(awaitError(ctx, func() error { return write(w) }), a.checkKind())
		})
	})
	if err != nil {
		return fmt.Errorf("the certificate %s is not written: %w", a.proof, a.explainEnd(err))
	}
	return nil
}

func sameFile(a, b string) bool {
	a, errA := filepath.Abs(atomicfile.Target(a))
	b, errB := filepath.Abs(atomicfile.Target(b))
	return errA == nil && errB == nil && a == b
}
