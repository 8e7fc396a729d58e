# Fetches a WordPress site, converts it, and keeps one pull request up to date with what changed, or is in conflict.
# Copy it to .github/workflows/ in the site's repository. It needs the variables WORDPRESS_URL, WORDPRESS_USER and
# WXR2MD_REPOSITORY (OWNER/wxr2md), the secret WORDPRESS_PASSWORD, and Actions' permission to create pull requests.
# To verify the built site too, set the variables BUILD_COMMAND (such as npm ci && npm run build) and BUILT_FOLDER (dist).
name: Import from WordPress

on:
  workflow_dispatch:
  schedule:
    # GitHub drops a cache that was not used for a week, and the action would then compile again.
    - cron: "17 5 * * 1,4"

concurrency: wordpress
permissions:
  contents: write
  pull-requests: write

jobs:
  import:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.repository.default_branch }}
          path: site
      - uses: actions/checkout@v5
        with:
          repository: ${{ vars.WXR2MD_REPOSITORY }}
          path: wxr2md
          persist-credentials: false

      - id: convert
        uses: ./wxr2md
        with:
          site: ${{ vars.WORDPRESS_URL }}
          user: ${{ vars.WORDPRESS_USER }}
          password: ${{ secrets.WORDPRESS_PASSWORD }}
          output: site
          arguments: |
            --download
            --merge
            --prune

      - name: Open, update or close the pull request
        working-directory: site
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: wxr2md-import
          REPORT: ${{ steps.convert.outputs.report }}
          CONFLICTS: ${{ steps.convert.outputs.conflicts }}
        run: |
          # Prints how the files differ from a commit's. The manifest's dates are no news by themselves.
          changes_since() {
            git diff --cached --name-only "$1" -- ':!.wxr2md/manifest.json'
            git diff --cached -I '^  "exported": ' -I '^  "snapshot": ' "$1" -- .wxr2md/manifest.json
          }

          git add --all
          changes=$(changes_since HEAD)
          pushed=$(git ls-remote origin "refs/heads/$BRANCH" | cut -f 1)
          # A fork may have a branch of the same name.
          number=$(gh pr list --head "$BRANCH" --state open --json number,isCrossRepository \
            --jq 'map(select(.isCrossRepository | not)) | .[0].number // empty')

          if [ -z "$changes" ] && [ "$CONFLICTS" = 0 ]; then
            if [ -n "$number" ]; then gh pr close "$number" --comment "There is nothing left to import."; fi
            if [ -n "$pushed" ]; then git push origin --delete "$BRANCH"; fi
            exit 0
          fi

          # A push notifies the reviewers, so a branch that would come out the same is left alone.
          if [ -n "$pushed" ]; then git fetch --depth 2 origin "refs/heads/$BRANCH"; fi
          if [ -z "$number" ] || [ -z "$pushed" ] || [ -n "$(changes_since "$pushed")" ] ||
            [ "$(git rev-parse "$pushed^")" != "$(git rev-parse HEAD)" ]; then
            # A conflict may change no file, and a pull request needs a commit.
            git -c user.name=wxr2md -c user.email=wxr2md@users.noreply.github.com \
              commit --allow-empty --message "Import from WordPress"
            git push --force origin "HEAD:refs/heads/$BRANCH"
          fi

          title="Import from WordPress"
          if [ "$CONFLICTS" != 0 ]; then title="$title: $CONFLICTS in conflict"; fi
          body=$RUNNER_TEMP/pull-request.md
          printf '%s\n\n' "Each run replaces this branch, so commit your own changes to the default branch." |
            cat - "$REPORT" >"$body"
          if [ -n "$number" ]; then
            gh pr edit "$number" --title "$title" --body-file "$body"
          else
            gh pr create --head "$BRANCH" --title "$title" --body-file "$body"
          fi

      # The Nuxt, Astro and Eleventy starters need this Node, and the runner's own may be older.
      - if: vars.BUILD_COMMAND != ''
        uses: actions/setup-node@v5
        with:
          node-version: 24

      - name: Build the site
        if: vars.BUILD_COMMAND != ''
        working-directory: site
        env:
          BUILD_COMMAND: ${{ vars.BUILD_COMMAND }}
        run: bash -e -c "$BUILD_COMMAND"

      # The action has deleted its export, so that none lay about during the build.
      - name: Verify it against WordPress
        if: vars.BUILD_COMMAND != ''
        working-directory: site
        env:
          SITE: ${{ vars.WORDPRESS_URL }}
          SITE_USER: ${{ vars.WORDPRESS_USER }}
          WXR2MD_PASSWORD: ${{ secrets.WORDPRESS_PASSWORD }}
          BUILT: ${{ vars.BUILT_FOLDER }}
        run: |
          fetched=$RUNNER_TEMP/fetched
          trap 'rm -rf "$fetched"' EXIT
          wxr2md fetch --user="$SITE_USER" -o "$fetched" -- "$SITE" || [ $? = 1 ]
          wxr2md verify -o . --built "$BUILT" -- "$fetched"
