//! The graphics server, with what every pass needs of the engine.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use fyrox::{
    asset::manager::ResourceManager,
    core::task::TaskPool,
    graphics::{error::FrameworkError, server::SharedGraphicsServer},
    renderer::{
        cache::{shader::RenderPassContainer, uniform::UniformBufferCache},
        resources::RendererResources,
    },
};

use super::resources::NoFiles;

/// The name that the baker gives to a shader's one pass.
pub const PASS: &str = "Forward";

pub struct Gpu {
    pub resources: RendererResources,
    pub uniforms: UniformBufferCache,
    /// The engine's caches ask it for the names of textures. It loads nothing.
    pub manager: ResourceManager,
    /// Since the frame began.
    pub work: Work,
    pub server: SharedGraphicsServer,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Work {
    pub draw_calls: usize,
    pub triangles: usize,
}

impl Gpu {
    pub fn new(server: SharedGraphicsServer) -> Result<Self> {
        Ok(Self {
            resources: RendererResources::new(&*server).map_err(failed)?,
            uniforms: UniformBufferCache::new(server.clone()),
            manager: ResourceManager::new(Arc::new(NoFiles), Arc::new(TaskPool::new())),
            work: Work::default(),
            server,
        })
    }

    pub fn begin_frame(&mut self) {
        self.work = Work::default();
        self.uniforms.mark_all_unused();
        self.server.invalidate_resource_bindings_cache();
    }

    pub fn count(&mut self, draw_calls: usize, triangles: usize) {
        self.work.draw_calls += draw_calls;
        self.work.triangles += triangles;
    }

    pub fn compile(&self, baked: &str) -> Result<RenderPassContainer> {
        RenderPassContainer::from_str(&*self.server, baked).map_err(failed)
    }
}

pub fn failed(cause: FrameworkError) -> anyhow::Error {
    anyhow!("cannot draw: {cause}")
}
