// Package crash is only tests. It builds the real binary and runs it against fake
// platforms on loopback: at its main job, and while it is killed, frozen, cut off from its database,
// left without disk space and sent bad requests. It sees only what an operator could.
package crash
