<template>
  <nav><NuxtLink to="/all">All posts</NuxtLink></nav>
  <NuxtPage />
</template>

<style>
body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem; font: 18px/1.6 system-ui, sans-serif; } img { max-width: 100%; } pre { overflow-x: auto; }
</style>
