// The bundle's `@bufbuild/re2`. CEL needs it only for `matches()`, so it is bundled alone, as dist/re2.
module.exports = {
  get RE2JS() {
    return require('../re2/index.js').RE2JS;
  },
};
