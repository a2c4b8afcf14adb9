#!/usr/bin/env bash
set -e
# Gradescope's own Node is too old.
curl -fsSL https://nodejs.org/dist/v22.12.0/node-v22.12.0-linux-x64.tar.gz | tar -xz -C /usr/local --strip-components=1
apt-get update && apt-get install -y python3 # For Java: default-jdk-headless
